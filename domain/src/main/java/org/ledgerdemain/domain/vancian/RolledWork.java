package org.ledgerdemain.domain.vancian;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.research.Odds;
import org.ledgerdemain.domain.research.Outlook;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.PlannedCommand;
import org.ledgerdemain.domain.research.Quote;

/** V8, V9: work that is paid for at the start, and that a d100 settles at the end. */
final class RolledWork {
    private static final RefusalType TOO_LIKELY =
            RefusalType.breach("chance-too-high", "V8", "Above the rulebook's chance");

    private RolledWork() {}

    /** The receipt with the rulebook's chance, and what the GM takes off it. */
    static Receipt withChance(Decision decision, Receipt receipt, @Nullable Integer chance) {
        int usual = decision.rules().number(VancianRules.CHANCE);
        int set = requireNonNullElse(chance, usual);
        decision.require(
                set <= usual, TOO_LIKELY, "The chance is {}% at best. Give a lower one, or leave it out.", usual);
        return new Receipt(
                receipt.price(),
                receipt.time(),
                Stream.of(Term.of("V8", "base", usual), Term.of("V8", "set-by-the-gm", (long) set - usual))
                        .filter(term -> term.value() != 0)
                        .toList());
    }

    /** There is one way to do it, and a failure changes nothing for the next attempt. */
    static Plan plan(Game game, Campaign campaign, PlannedCommand command, Work work) {
        Receipt receipt = work.receipt();
        int chance = receipt.modifier();
        Outlook outlook = Outlook.of((double) VancianRules.PERCENT / chance, 0, receipt.cost(), receipt.hours());
        var pricing = new Quote.Pricing(
                null, null, work, receipt.cost(), new Odds(chance, VancianRules.PERCENT - chance, 0), outlook);
        return new Plan(List.of(Quote.ofWork(game, campaign, command, pricing)), List.of(), List.of());
    }
}
