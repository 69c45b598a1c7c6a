package org.ledgerdemain.domain.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.domains.Domain;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;
import org.ledgerdemain.domain.money.MoneyEvent.PurseOpened;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.Fight;
import org.ledgerdemain.domain.scrolls.Scroll;

/** What the rules promise, whatever is played. */
@Tag("simulation")
@Domain(Seeded.Campaigns.class)
@PropertyDefaults(tries = 8, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
@Tag("slow")
class RulePropertiesTest {
    private static final int ENTRIES = 300;

    /** C3, C4: the purses hold just what came in from outside the ledger, less what went out of it. */
    @Property(seed = "1")
    void moneyIsConserved(@ForAll Seeded campaign) {
        long inside = 0;
        for (Beat beat : beats(campaign, campaign.player())) {
            inside += beat.events().stream()
                    .mapToLong(event -> inflow(event, beat.after()))
                    .sum();
            assertThat(PurseHolder.all(beat.after())
                            .map(PurseHolder::id)
                            .mapToLong(id -> Purse.of(beat.after(), id).value())
                            .sum())
                    .isEqualTo(inside);
        }
    }

    /** C3, C7, C11: not even overrides take a purse below nothing, or spend a slot that is not there. */
    @Property(seed = "2")
    void noPurseOrSlotCountIsNegative(@ForAll Seeded campaign) {
        Campaign state = Campaign.UNSTARTED;
        for (Beat beat : beats(campaign, campaign.player().withOverrides(0.2))) {
            for (Event event : beat.events()) {
                if (event instanceof SlotSpent spent) {
                    Slots slots = Slots.of(state, spent.caster());
                    assertThat(slots.spent().of(spent.order()))
                            .isLessThan(slots.today().of(spent.order()));
                }
                state = state.evolve(List.of(event));
            }
            for (CasterId id : ids(state).toList()) {
                assertThat(Purse.of(state, id).value()).isNotNegative();
                assertThat(Order.slotted().stream()
                                .mapToInt(Slots.of(state, id)::left)
                                .min()
                                .orElseThrow())
                        .isNotNegative();
            }
        }
    }

    /** C5, C8. */
    @Property(seed = "3")
    void nobodyIsBookedTwiceOrWhileAway(@ForAll Seeded campaign) {
        for (Beat beat : beats(campaign, campaign.player().withOverrides(0))) {
            Stream<Person> booked = Project.ALL.all(beat.after()).stream()
                    .filter(project -> project.status() == ProjectStatus.RUNNING)
                    .flatMap(project -> project.workers().stream())
                    .map(id -> Person.find(beat.after(), id).orElseThrow());
            assertThat(booked).doesNotHaveDuplicates().allMatch(caster -> caster.isAlive() && !caster.adventuring());
        }
    }

    /** C1. */
    @Property(seed = "4")
    void oneLongMoveOfTheClockEqualsManyShortOnes(@ForAll Seeded campaign) {
        for (Timeline timeline : campaign.samples(ENTRIES, 10)) {
            Chance chance = campaign.scene(timeline).chance();
            int[] moves = IntStream.range(0, chance.between(2, 12))
                    .map(move -> chance.between(1, 120))
                    .toArray();
            Timeline stepwise = timeline;
            for (int hours : moves) {
                stepwise = campaign.after(stepwise, new AdvanceClock(null, hours, null));
            }
            Timeline atOnce = campaign.after(
                    timeline, new AdvanceClock(null, IntStream.of(moves).sum(), null));
            assertThat(standing(campaign.game(), stepwise.today()))
                    .isEqualTo(standing(campaign.game(), atOnce.today()));
        }
    }

    /** G4, S4. */
    @Property(seed = "6")
    void castableAgreesWithWhatTheCommandThenDoes(@ForAll Seeded campaign) {
        for (Timeline timeline : campaign.samples(ENTRIES, 20)) {
            for (CasterId caster : ids(timeline.today()).toList()) {
                for (SpellId spell :
                        Knowledge.of(timeline.today(), caster).spells().keySet()) {
                    Verdict verdict = campaign.game().decide(timeline.today(), CastSpell.now(caster, spell));
                    Outcome outcome = Clerk.decide(
                            campaign.game(),
                            timeline,
                            Table.GM,
                            Instruction.of(CastSpell.now(caster, spell)),
                            sides -> 1);
                    if (outcome instanceof Outcome.Accepted accepted) {
                        assertThat(verdict.objection()).isEmpty();
                        // The ledger has filled in the effect's id, and the dice of its duration.
                        assertThat(campaign.game()
                                        .decide(
                                                timeline.today(),
                                                (GameCommand) accepted.step()
                                                        .command()
                                                        .command(),
                                                DiceSource.SERVER))
                                .isEqualTo(new Verdict.Possible(accepted.step().events(), List.of()));
                        assertThat(Lists.only(SpellCast.class, accepted.step().events())
                                        .map(SpellCast::spell))
                                .containsExactly(spell);
                    } else {
                        assertThat(verdict.objection().map(Outcome.Refused::new))
                                .isEqualTo(Optional.of(outcome));
                    }
                }
            }
        }
    }

    /** All that time can change, but for the date of a spell that finished work teaches: that is the end of the move. */
    private static List<Object> standing(Game game, Campaign campaign) {
        Stream<Object> sheets = Caster.ALL.all(campaign).stream()
                .map(caster -> List.of(
                        caster,
                        Purse.of(campaign, caster.id()),
                        Slots.of(campaign, caster.id()),
                        List.copyOf(Knowledge.of(campaign, caster.id()).spells().keySet()),
                        game.system().readiness(campaign, caster)));
        return List.of(
                GameTime.now(campaign),
                Fight.of(campaign),
                sheets.toList(),
                List.copyOf(Effect.ALL.all(campaign)),
                List.copyOf(Debt.ALL.all(campaign)),
                List.copyOf(Project.ALL.all(campaign)),
                List.copyOf(Scroll.ALL.all(campaign)));
    }

    private static long inflow(Event event, Campaign campaign) {
        if (event instanceof MoneyTransferred moved) {
            int toPurse = moved.to().purse(campaign).isPresent() ? 1 : 0;
            int fromPurse = moved.from().purse(campaign).isPresent() ? 1 : 0;
            return (toPurse - fromPurse) * moved.amount().value();
        }
        if (event instanceof MoneySpent spent) {
            return -spent.amount().value();
        }
        if (event instanceof PurseOpened opened) {
            return opened.amount().value();
        }
        return event instanceof MoneyReceived received ? received.amount().value() : 0;
    }

    private static List<Beat> beats(Seeded campaign, RandomPlay player) {
        return player.play(campaign.start(), ENTRIES).beatsFrom(1).toList();
    }

    private static Stream<CasterId> ids(Campaign campaign) {
        return Caster.ALL.all(campaign).stream().map(Caster::id);
    }
}
