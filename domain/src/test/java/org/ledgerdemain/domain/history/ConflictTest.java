package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.GrantSpell;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.clock.BeginDay;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.goblins.Assistant;
import org.ledgerdemain.domain.goblins.BeginResearch;
import org.ledgerdemain.domain.goblins.RollAttempt;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.SpellId;

class ConflictTest extends AtTheTable {
    private static final SpellId SPARK = new SpellId("spark");
    private static final Step.OverriddenRule UNKNOWN = new Step.OverriddenRule("G4", "spell-not-known");

    @Test
    void aRollOf4ThatWasReally14() {
        var retry = new ProjectId("retry");
        List<Assistant> odo = List.of(new Assistant(ODO, AssistanceMode.FULL_TIME, null));
        table.given(mage(ODO, "Odo", 0), receive(4_000), researchKindle(), days(5), new RollAttempt(FIRST_TRY, 4))
                .given(
                        new BeginResearch(retry, ILSA, KINDLE, null, null, null, odo),
                        days(5),
                        new RollAttempt(retry, 18));
        // The retry cost 1,000 sp, and 5 days of a level-5 assistant at 500 sp.
        assertThat(purse()).isEqualTo(500);
        CorrectEntry correction = correct(7, new RollAttempt(FIRST_TRY, 14));

        assertThat(conflictsOf(correction)).containsExactly("8 G6 spell-already-known", "10 C11 unknown-id");
        assertThat(conflictsOf(answered(correction, Map.of(8, Answer.Ruling.STRIKE))))
                .containsExactly("10 C11 unknown-id");
        table.given(answered(correction, Map.of(8, Answer.Ruling.STRIKE, 10, Answer.Ruling.STRIKE)));

        assertThat(Knowledge.of(table.campaign(), ILSA).spells().get(KINDLE).at())
                .isEqualTo(new GameTime(6, 0));
        assertThat(purse()).isEqualTo(4_000);
        assertThat(Purse.of(table.campaign(), ODO)).isEqualTo(Coins.NONE);
        assertThat(Bookings.of(table.timeline().beatsOf(8).get(0).after(), ODO)).isEmpty();
        assertThat(entries(EntryStatus.STRUCK)).containsExactly(8, 10);
        assertThat(entries(EntryStatus.RESTATED)).containsExactly(7, 9);
        assertThat(table.timeline()
                        .asRecordedAt(10)
                        .chronicle()
                        .stepsOf(7)
                        .get(0)
                        .die()
                        .orElseThrow()
                        .roll())
                .isEqualTo(4);
    }

    @Test
    void aPurchaseThatASmallerTreasureLeavesShortIsKeptWithALoan() {
        table.given(
                new AddContact(GUILD, "The guild"),
                spend(1_000),
                receive(1_200),
                researchKindle(),
                days(5),
                new RollAttempt(FIRST_TRY, 11));
        CorrectEntry correction = correct(5, receive(200));
        assertThat(conflictsOf(correction)).containsExactly("6 C3 insufficient-funds", "8 C11 unknown-id");

        table.given(answered(
                correction, Map.of(6, new Answer.Replacement(instructions(borrow("loan", 800), researchKindle())))));

        assertThat(Knowledge.knows(table.campaign(), ILSA, KINDLE)).isTrue();
        assertThat(purse()).isZero();
        assertThat(Debt.ALL.get(table.campaign(), new DebtId("loan")).outstanding())
                .isEqualTo(new Coins(800));
        assertThat(newestAmendments())
                .extracting(Amendment::entry, Amendment::knockOn)
                .containsExactly(tuple(5, false), tuple(6, false));
    }

    @Test
    void aMissedRollIsPutOnDay11OfAMoveOf21Days() {
        var spell = new SpellId("weld");
        table.given(receive(1_000), new BeginResearch(FIRST_TRY, ILSA, spell, null, null, null, null), days(21));

        table.given(correct(5, days(10), new RollAttempt(FIRST_TRY, 13), days(11)));

        assertThat(Knowledge.of(table.campaign(), ILSA).spells().get(spell).at())
                .isEqualTo(new GameTime(11, 0));
        assertThat(GameTime.now(table.campaign())).isEqualTo(new GameTime(22, 0));
    }

    @Test
    void aPreviewShowsEntriesInConflictAsStruck() {
        table.given(receive(500), spend(1_400), spend(100));

        var conflicted = (Outcome.Conflicted) preview(strike(3));

        var spent = new MoneySpent(ILSA, new Coins(1_400), null);
        assertThat(conflicted.step().events())
                .containsExactly(new HistoryCorrected(
                        null,
                        null,
                        List.of(
                                new Amendment(3, false, receiving(500).events(), List.of()),
                                new Amendment(4, true, List.of(spent), List.of()))));
        assertThat(conflicted.conflicts())
                .extracting(it -> it.refusal().detail())
                .singleElement()
                .asString()
                .contains("Borrow 400 sp");
    }

    @Test
    void whatIsRecordedIsWhatWasPreviewed() {
        table.given(new AdvanceClock(null, 4, null), new BeginDay(null));

        Outcome previewed = preview(strike(3));

        assertThat(table.when(strike(3)).outcome()).isEqualTo(previewed).isInstanceOf(Outcome.Accepted.class);
    }

    @Test
    void aBreachCanBeLetStandAsAnOverride() {
        table.given(new GrantSpell(ILSA, SPARK), CastSpell.now(ILSA, SPARK));
        assertThat(conflictsOf(strike(3))).containsExactly("4 G4 spell-not-known, can stand");

        table.given(answered(strike(3), Map.of(4, Answer.Ruling.LET_STAND)));

        assertThat(onlyStepOf(4))
                .isEqualTo(new Step(
                        Instruction.of(CastSpell.now(ILSA, SPARK)).overriding(WHY),
                        List.of(new SpellCast(ILSA, SPARK, false)),
                        List.of(UNKNOWN)));
        assertThat(newestAmendments()).noneMatch(Amendment::knockOn);
    }

    @Test
    void noAnswerLetsAPurseGoNegative() {
        table.given(receive(500), spend(1_500));

        assertThat(conflictsOf(answered(strike(3), Map.of(4, Answer.Ruling.LET_STAND))))
                .containsExactly("4 C3 insufficient-funds");
    }

    @Test
    void anAnswerThatTheRulesRefuseLeavesTheConflictAndNoTraceOfItself() {
        table.given(receive(500), spend(1_100), spend(400));
        var answer = new Answer.Replacement(instructions(spend(900), spend(200)));

        assertThat(conflictsOf(answered(strike(3), Map.of(4, answer)))).containsExactly("4 C3 insufficient-funds");
    }

    @Test
    void anOverrideWaivesOnlyTheRulesThatItRecorded() {
        table.given(receive(1)).whenOverridden(CastSpell.now(ILSA, SPARK)).thenAccepted();
        table.given(correct(3, receive(2)));
        CorrectEntry death = correct(3, new RecordDeath(ILSA));
        assertThat(conflictsOf(death)).containsExactly("4 C8 caster-out-of-play, can stand");

        table.given(answered(death, Map.of(4, Answer.Ruling.LET_STAND)));

        assertThat(onlyStepOf(4).overrides())
                .containsExactly(UNKNOWN, new Step.OverriddenRule("C8", "caster-out-of-play"));
        assertThat(onlyStepOf(4).command().override()).isEqualTo("The GM says so");
    }

    @Test
    void anOverrideOutlastsACorrectionThatMakesItNeedless() {
        table.given(researchKindle(), days(1))
                .whenOverridden(new RollAttempt(FIRST_TRY, 15))
                .thenAccepted();
        Campaign before = table.campaign();

        table.given(correct(4, days(5)), strike(6));

        assertThat(table.campaign()).isEqualTo(before);
        assertThat(chronicle().statusOf(5)).isEqualTo(EntryStatus.STANDING);
    }

    @Test
    void anAnswerMustNameALaterCommandOfTheGame() {
        table.given(receive(1), receive(2), receive(3), new Undo());

        for (int entry : List.of(3, 4, 6, 7)) {
            assertThat(table.when(answered(strike(4), Map.of(entry, Answer.Ruling.STRIKE)))
                            .thenRefused("C11", "unknown-id"))
                    .startsWith("conflicts names entry " + entry + ",");
        }
    }
}
