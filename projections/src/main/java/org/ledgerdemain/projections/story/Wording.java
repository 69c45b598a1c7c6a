package org.ledgerdemain.projections.story;

import java.util.Map;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.goblins.BookId;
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

    /** What a line of a receipt is for. */
    public static String term(Campaign campaign, Term term) {
        String of = term.of();
        if (of == null) {
            return term.what().replace('-', ' ');
        }
        return switch (term.what()) {
            case "similar-spell" -> Phrase.of(campaign, "similar to {}", new SpellId(of));
            case "assistant" -> Phrase.of(campaign, "assisted by {}", new CasterId(of));
            case "assistant-left" -> Phrase.of(campaign, "without {}", new CasterId(of));
            case "book" -> Phrase.of(campaign, "book: {}", new BookId(of));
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
}
