package org.ledgerdemain.application.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Turns the stored fields of a command or event of one revision into those of the next. It runs on every read, wherever
 * the thing is nested; what is stored, and so its hash, stays as it was.
 */
public record Upcaster(Class<?> type, int from, UnaryOperator<ObjectNode> change) {
    /** Every command and event is still at its first revision. */
    static final List<Upcaster> RELEASED = List.of();
}
