package org.ledgerdemain.projections.secrecy;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.secrecy.Secrets;
import org.ledgerdemain.domain.secrecy.Visibility;

/**
 * A sentence, and how it reads to those who have not been told of a new name, calendar or coin in it.
 *
 * @param relabelled none, where it reads the same to all
 */
public record Text(String words, @Nullable Relabelled relabelled) {
    /** The words for a reader who does not pass the visibility. */
    public record Relabelled(Visibility unless, String words) {}

    /**
     * The sentence, with its plainer form if it needs one.
     *
     * @param campaign whose secret labels may be in the words
     * @param retold the same sentence, once each campaign that it draws on has gone through the operator
     */
    public static Text of(String words, Campaign campaign, Function<UnaryOperator<Campaign>, String> retold) {
        List<Visibility> secrets = Secrets.in(campaign).labels().stream()
                .map(Secrets.ReplacedLabel::replaced)
                .distinct()
                .toList();
        Function<Predicate<Visibility>, String> toOneWhoSees =
                seen -> retold.apply(state -> Secrets.in(state).relabel(state, seen));
        String plain = secrets.isEmpty() ? words : toOneWhoSees.apply(step -> false);
        if (plain.equals(words)) {
            return new Text(words, null);
        }
        Visibility needed = secrets.stream()
                .filter(secret ->
                        !toOneWhoSees.apply(step -> !step.equals(secret)).equals(words))
                .reduce(Visibility::and)
                .orElseGet(() -> secrets.stream().reduce(Visibility.OPEN, Visibility::and));
        return new Text(words, new Relabelled(needed, plain));
    }

    public String to(Audience audience) {
        return relabelled == null || audience.passes(relabelled.unless()) ? words : relabelled.words();
    }
}
