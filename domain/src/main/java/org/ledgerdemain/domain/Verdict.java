package org.ledgerdemain.domain;

import java.util.List;
import java.util.Optional;

/** What the rules make of a command. */
public sealed interface Verdict {

    /** The rules of the game that the command breaks. Each refuses it unless the GM overrides (C11). */
    List<Refusal> breaches();

    /** Why the command is refused when nobody overrides, if it is. */
    Optional<Refusal> objection();

    /** It can be done, with these events. */
    record Possible(List<Event> events, List<Refusal> breaches) implements Verdict {
        @Override
        public Optional<Refusal> objection() {
            return breaches.stream().findFirst();
        }
    }

    /** It cannot be done. The breaches are those met before that became clear. */
    record Impossible(Refusal refusal, List<Refusal> breaches) implements Verdict {
        @Override
        public Optional<Refusal> objection() {
            return Optional.of(breaches.isEmpty() ? refusal : breaches.get(0));
        }
    }
}
