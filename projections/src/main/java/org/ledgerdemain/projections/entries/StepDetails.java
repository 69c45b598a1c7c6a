package org.ledgerdemain.projections.entries;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step.OverriddenRule;
import org.ledgerdemain.projections.story.Wording;

/** What a step's sentences leave out, said only where another version of the step differs in it. */
final class StepDetails {
    private StepDetails() {}

    /** Its fields are named only when the two read alike, since the sentences otherwise show the change. */
    static Stream<String> of(StepView step, StepView other, boolean readAlike) {
        Instruction own = step.command();
        Instruction theirs = other.command();
        if (own.equals(StepView.WITHHELD) || theirs.equals(StepView.WITHHELD)) {
            return Stream.empty();
        }
        var details = new ArrayList<String>();
        if (!Objects.equals(own.note(), theirs.note())) {
            details.add(own.note() == null ? "It has no note." : "The note: “" + own.note() + "”.");
        }
        if (own.secret() != theirs.secret()) {
            details.add(own.secret() ? "It is secret." : "It is open.");
        }
        if (!Objects.equals(own.override(), theirs.override())
                || !step.overrides().equals(other.overrides())) {
            details.add(override(step));
        }
        if (readAlike) {
            details.addAll(
                    own.command().equals(theirs.command())
                            ? outcome(step, other)
                            : fields(own.command(), theirs.command()));
        }
        return details.stream();
    }

    private static String override(StepView step) {
        String reason = step.command().override();
        List<String> rules =
                step.overrides().stream().map(OverriddenRule::rule).distinct().toList();
        return reason == null
                ? "It has no override."
                : "The GM overrides " + (rules.isEmpty() ? "no rule" : String.join(", ", rules)) + ": “" + reason
                        + "”.";
    }

    private static List<String> outcome(StepView step, StepView other) {
        List<Event> own = Lists.minus(step.events(), other.events());
        List<Event> theirs = Lists.minus(other.events(), step.events());
        return own.stream()
                .flatMap(event -> theirs.stream()
                        .filter(event.getClass()::isInstance)
                        .findFirst()
                        .map(counterpart -> fields(event, counterpart).stream())
                        .orElseGet(() -> Stream.of(
                                Wording.spaced(Catalog.nameOf(event.getClass()).value()) + ".")))
                .toList();
    }

    /** Such as "Intelligence: 15.", for each field in which the two records differ. */
    private static List<String> fields(Object own, Object other) {
        if (own.getClass() != other.getClass()) {
            return List.of("The command: "
                    + Wording.spaced(Catalog.nameOf(own.getClass()).value()).toLowerCase(Locale.ROOT) + ".");
        }
        return FieldValues.differing(own, other)
                .map(field -> Wording.spaced(field.name()) + ": " + field.value() + ".")
                .toList();
    }
}
