package org.ledgerdemain.projections.story;

import java.util.Locale;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** The words for codes that both the story and the views use. */
public final class Wording {
    static final int PERCENTILE = 100;

    private Wording() {}

    /** Such as "Hit in melee" for {@code hit-in-melee}, {@code hitInMelee} or {@code HitInMelee}. */
    public static String spaced(String name) {
        String words =
                name.replaceAll("([a-z])([A-Z])", "$1 $2").replace('-', ' ').toLowerCase(Locale.ROOT);
        return words.isEmpty() ? "" : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    public static String learning(Learning how) {
        return switch (how) {
            case FREE_PICK -> "as a free pick";
            case RESEARCH -> "by research";
            case GIFT -> "as a gift";
            case STUDY_SCROLL -> "from a study scroll";
            case IMPROVISED -> "as the GM improvised";
            case OPENING_BALANCE -> "before joining";
            case MENTOR -> "from a mentor";
            case COPYING -> "by copying";
            case PRAYER -> "by prayer";
        };
    }

    /** Such as ", due on day 9, at 10% every 3 days". Empty for a debt that has neither. */
    public static String terms(Campaign campaign, DebtIncurred debt) {
        Interest rate = debt.interest();
        return (debt.dueDay() == null ? "" : Phrase.of(campaign, ", due on {}", GameTime.dawnOf(debt.dueDay())))
                + (rate == null
                        ? ""
                        : Phrase.of(campaign, ", at {}% every {}", rate.percent(), Hours.ofDays(rate.everyDays())));
    }

    /** The thing that a line of a receipt comes from, if it names one. */
    public static Optional<Id> subjectOf(Campaign campaign, Term term) {
        return SystemSentences.of(Rulebook.of(campaign).system()).subjectOf(term);
    }

    /** What a line of a receipt is for. */
    public static String term(Campaign campaign, Term term) {
        return term.of() == null
                ? term.what().replace('-', ' ')
                : SystemSentences.of(Rulebook.of(campaign).system()).wordsFor(campaign, term);
    }
}
