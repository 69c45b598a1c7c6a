package org.ledgerdemain.projections.story;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.goblins.BookId;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.Protection;

/** The words for codes that both the story and the views use. */
public final class Wording {
    static final int PERCENTILE = 100;

    private static final Map<String, String> DESTINATIONS = Map.of(
            "mind",
            "in the laboratory",
            "matter",
            "in the laboratory",
            "divine",
            "on the church",
            "nature",
            "in the wild");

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
        };
    }

    public static String protection(Protection protection) {
        return switch (protection) {
            case NONE -> "unprotected";
            case SATCHEL -> "kept in a satchel";
            case TUBE -> "kept in a tube";
            case MAGICAL_WARD -> "under a magical ward";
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
    public static Optional<Id> subjectOf(Term term) {
        return Optional.ofNullable(term.of()).map(of -> switch (term.what()) {
            case "similar-spell" -> new SpellId(of);
            case "assistant", "assistant-left" -> new CasterId(of);
            case "book" -> new BookId(of);
            default -> null;
        });
    }

    /** What a line of a receipt is for. */
    public static String term(Campaign campaign, Term term) {
        String of = term.of();
        if (of == null) {
            return term.what().replace('-', ' ');
        }
        return switch (term.what()) {
            case "similar-spell" -> naming(campaign, "similar to {}", term);
            case "assistant" -> naming(campaign, "assisted by {}", term);
            case "assistant-left" -> naming(campaign, "without {}", term);
            case "book" -> naming(campaign, "book: {}", term);
            case "ability" -> of.equals("mind") || of.equals("matter") ? "Intelligence" : "Wisdom";
            case "pace" -> "pace " + of;
            case "base" -> "base, " + DESTINATIONS.getOrDefault(of, of);
            default -> term.what().replace('-', ' ') + ": " + of;
        };
    }

    /** G7: what the money went on. */
    static Optional<String> destination(Receipt receipt) {
        return receipt.price().stream()
                .filter(term -> term.what().equals("base") && term.of() != null)
                .findFirst()
                .map(term -> DESTINATIONS.get(term.of()));
    }

    private static String naming(Campaign campaign, String template, Term term) {
        return Phrase.of(campaign, template, subjectOf(term).orElseThrow());
    }
}
