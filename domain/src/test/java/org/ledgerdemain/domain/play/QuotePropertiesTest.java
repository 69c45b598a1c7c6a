package org.ledgerdemain.domain.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.Statistics;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.goblins.Pace;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchBegun;
import org.ledgerdemain.domain.vancian.VancianMagic;

/** What the ledger says beforehand is what it then does. */
@Tag("simulation")
@Domain(Seeded.Campaigns.class)
@PropertyDefaults(tries = 8, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class QuotePropertiesTest {
    private static final int ENTRIES = 300;

    /** G7 to G13, S14. */
    @Property(seed = "5")
    void aQuoteIsWhatTheCommandThenCharges(@ForAll Seeded campaign) {
        int begun = 0;
        for (Timeline timeline : campaign.samples(ENTRIES, 4)) {
            Optional<ResearchCommand> asked = research(campaign.scene(timeline));
            for (Quote quote : asked.map(it ->
                            it.plan(campaign.game(), timeline.today(), false).quotes())
                    .orElse(List.of())) {
                var command = Instruction.of(atTermsOf(quote, asked.orElseThrow()));
                if (quote.whyNot() == null) {
                    assertCharged(quote, timeline, campaign.after(timeline, command));
                    begun++;
                } else {
                    assertThat(campaign.decide(timeline, command))
                            .isInstanceOfSatisfying(
                                    Outcome.Refused.class,
                                    it -> assertThat(it.refusal().detail()).isEqualTo(quote.whyNot()));
                }
            }
        }
        // A party can go through a whole campaign with nothing that it could research.
        Statistics.collect(begun > 0);
        Statistics.coverage(campaigns -> campaigns.check(true).percentage(share -> share >= 75));
    }

    private static Optional<ResearchCommand> research(Scene scene) {
        Function<Scene, GameCommand> asking =
                switch (scene.game().system().id()) {
                    case GoblinsAndGreatswords.ID -> GoblinMoves::research;
                    case VancianMagic.ID -> VancianMoves::research;
                    default -> ScrollMoves::research;
                };
        return Move.of(1, asking)
                .attempt(scene)
                .map(ResearchCommand.class::cast)
                .filter(command -> canBePriced(command, scene));
    }

    private static boolean canBePriced(ResearchCommand command, Scene scene) {
        try {
            return !command.plan(scene.game(), scene.campaign(), false).quotes().isEmpty();
        } catch (RefusedException beyondTheCaster) {
            return false;
        }
    }

    private static Command atTermsOf(Quote quote, ResearchCommand asked) {
        if (asked instanceof org.ledgerdemain.domain.goblins.BeginResearch it) {
            Pace pace = Stream.of(Pace.values())
                    .filter(any -> any.spelling().equals(quote.pace()))
                    .findFirst()
                    .orElseThrow();
            return new org.ledgerdemain.domain.goblins.BeginResearch(
                    null, it.caster(), it.spell(), it.similarTo(), it.book(), pace, it.assistants());
        }
        return asked instanceof org.ledgerdemain.domain.scrolls.BeginResearch it
                ? new org.ledgerdemain.domain.scrolls.BeginResearch(null, it.caster(), it.spell(), quote.investment())
                : asked;
    }

    /** The researcher is poorer by the price and the fees, in coin or in new debts. */
    private static void assertCharged(Quote quote, Timeline before, Timeline after) {
        List<Event> events = after.newest().step().events();
        ResearchBegun begun =
                Lists.only(ResearchBegun.class, events).findFirst().orElseThrow();
        long paid = Purse.of(before.today(), begun.caster()).value()
                - Purse.of(after.today(), begun.caster()).value();
        long owed = Lists.only(DebtIncurred.class, events)
                .mapToLong(debt -> debt.amount().value())
                .sum();

        assertThat(paid + owed).isEqualTo(quote.cost().value() + quote.fees().value());
        assertThat(begun.receipt().modifier()).isEqualTo(quote.modifier());
        assertThat(Project.ALL.get(after.today(), begun.project()).endsAt()).isEqualTo(quote.finishes());
    }
}
