package org.ledgerdemain.projections.secrecy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.secrecy.Secrets;
import org.ledgerdemain.domain.secrecy.Visibility;

/** A sentence, told again without the names, calendar or coin that were changed in secret. Its parts share each retelling, which is dear. */
public final class Retelling<S> {
    private final S told;
    private final Function<UnaryOperator<Campaign>, S> retell;
    private final List<Visibility> secrets;
    private final S withoutAny;
    private final Map<Visibility, S> withoutOne = new HashMap<>();

    /**
     * Takes the sentence as the GM reads it.
     *
     * @param campaign whose secret labels may be in the words
     * @param retell the same sentence, once each campaign that it draws on has gone through the operator
     */
    public Retelling(S told, Campaign campaign, Function<UnaryOperator<Campaign>, S> retell) {
        this.told = told;
        this.retell = retell;
        this.secrets = Secrets.in(campaign).labels().stream()
                .map(Secrets.ReplacedLabel::replaced)
                .distinct()
                .toList();
        this.withoutAny = secrets.isEmpty() ? told : toOneWhoSees(step -> false);
    }

    /** One part of the sentence, with its plainer form if it needs one. */
    public Text of(Function<S, String> part) {
        String words = part.apply(told);
        String plain = part.apply(withoutAny);
        if (plain.equals(words)) {
            return new Text(words, null);
        }
        Visibility needed = secrets.stream()
                .filter(secret -> !part.apply(without(secret)).equals(words))
                .reduce(Visibility::and)
                .orElseGet(() -> secrets.stream().reduce(Visibility.OPEN, Visibility::and));
        return new Text(words, new Text.Relabelled(needed, plain));
    }

    private S without(Visibility secret) {
        return withoutOne.computeIfAbsent(secret, unseen -> toOneWhoSees(step -> !step.equals(unseen)));
    }

    private S toOneWhoSees(Predicate<Visibility> seen) {
        return retell.apply(state -> Secrets.in(state).relabel(state, seen));
    }
}
