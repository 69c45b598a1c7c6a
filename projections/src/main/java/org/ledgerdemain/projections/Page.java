package org.ledgerdemain.projections;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param nextAfter where the next page begins, if there is one
 */
public record Page<T>(List<T> items, @Nullable Long nextAfter) {}
