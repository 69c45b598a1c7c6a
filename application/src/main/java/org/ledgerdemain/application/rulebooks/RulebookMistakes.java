package org.ledgerdemain.application.rulebooks;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;

/** Everything that is wrong with a rulebook file, at once. */
public final class RulebookMistakes extends RuntimeException {
    /** One mistake, and where it is. */
    public record Mistake(int line, String field, String problem) {}

    private static final long serialVersionUID = 1L;
    private static final RefusalType TYPE =
            RefusalType.of(RefusalType.Kind.MALFORMED, "rulebook-mistakes", "The rulebook has mistakes");

    private final transient List<Mistake> mistakes;

    RulebookMistakes(List<Mistake> mistakes) {
        super(
                mistakes.stream()
                        .sorted(Comparator.comparingInt(Mistake::line))
                        .map(it -> ("Line " + it.line() + ": " + it.field()).strip() + " " + it.problem() + ".")
                        .collect(joining(" ")),
                null,
                false,
                false);
        this.mistakes =
                mistakes.stream().sorted(Comparator.comparingInt(Mistake::line)).toList();
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }

    public Refusal refusal() {
        return TYPE.because("{} Nothing was applied; mend the file and load it again.", String.valueOf(getMessage()));
    }
}
