package org.ledgerdemain.domain.history;

import java.util.List;
import org.ledgerdemain.domain.Refusal;

/** What the ledger makes of an instruction. */
public sealed interface Outcome {
    /** It can be recorded as this step. */
    record Accepted(Step step) implements Outcome {}

    /** It cannot. */
    record Refused(Refusal refusal) implements Outcome {}

    /** A correction that leaves conflicts unanswered. The step shows it with those entries struck. */
    record Conflicted(Step step, List<Conflict> conflicts) implements Outcome {}

    /** A preview of a command that the rules accept, up to the die that only the real command may roll. */
    record AwaitingDie(Step step, int sides) implements Outcome {}
}
