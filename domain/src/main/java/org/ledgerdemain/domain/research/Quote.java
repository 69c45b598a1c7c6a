package org.ledgerdemain.domain.research;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;

/**
 * One way of doing a piece of research.
 *
 * @param pace under Goblins &amp; Greatswords
 * @param investment under study scrolls
 * @param cost the price without fees
 * @param shortBy what the caster would have to borrow
 * @param whyNot why the research could not begin this way now, if it could not
 * @param blocked whether that is for more than a lack of money, so that no loan would help
 */
public record Quote(
        @Nullable String pace,
        @Nullable Coins investment,
        Coins cost,
        Coins fees,
        Hours hours,
        GameTime finishes,
        int modifier,
        Odds odds,
        boolean affordable,
        Coins shortBy,
        @Nullable String whyNot,
        Outlook expected,
        Receipt receipt,
        boolean blocked) {
    public Quote(
            @Nullable String pace,
            @Nullable Coins investment,
            Coins cost,
            Coins fees,
            Hours hours,
            GameTime finishes,
            int modifier,
            Odds odds,
            boolean affordable,
            Coins shortBy,
            @Nullable String whyNot,
            Outlook expected,
            Receipt receipt) {
        this(
                pace,
                investment,
                cost,
                fees,
                hours,
                finishes,
                modifier,
                odds,
                affordable,
                shortBy,
                whyNot,
                expected,
                receipt,
                affordable && whyNot != null);
    }

    /** What a magic system works out for a quote. The price and fees that are paid at the start are {@code due}. */
    public record Pricing(
            @Nullable String pace, @Nullable Coins investment, Work work, Coins due, Odds odds, Outlook expected) {}

    public static Quote of(Game game, Campaign campaign, ResearchCommand command, Pricing pricing) {
        return ofWork(game, campaign, command, pricing);
    }

    /** The same for any work that is planned. */
    public static Quote ofWork(Game game, Campaign campaign, PlannedCommand command, Pricing pricing) {
        Receipt receipt = pricing.work().receipt();
        Coins shortBy = Purse.shortfall(campaign, command.caster(), pricing.due());

        Optional<Refusal> objection = game.decideAlone(campaign, command.withId(MakingCommand.TRIAL_ID))
                .objection();
        return new Quote(
                pricing.pace(),
                pricing.investment(),
                receipt.cost(),
                pricing.work().fees(),
                receipt.hours(),
                GameTime.now(campaign).topOfHour().plus(receipt.hours()),
                receipt.modifier(),
                pricing.odds(),
                shortBy.isZero(),
                shortBy,
                objection.map(Refusal::detail).orElse(null),
                pricing.expected(),
                receipt,
                objection.filter(refusal -> refusal.shortfall() == null).isPresent());
    }
}
