package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.resume;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fullTime;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;
import static org.ledgerdemain.domain.goblins.GoblinPlays.withLists;

import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.goblins.GoblinPlays.Attempt;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchFailed;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchSucceeded;
import org.ledgerdemain.domain.research.WinningRolls;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;

class ResearchRollTest {
    private static final SpellId FIRE_BURST = spell("fire-burst");

    private final Table table = sourceExample();

    @ParameterizedTest
    @DisplayName("G10: the source's example succeeds on 13 or more, and bars on 3 or less (G11)")
    @CsvSource({"20, SUCCEEDED", "13, SUCCEEDED", "12, FAILED", "4, FAILED", "3, BARRED", "1, BARRED"})
    void thresholds(int roll, ProjectStatus outcome) {
        assertThat(play(fireBurst(), roll)).isEqualTo(outcome);
        assertThat(table.known(ILSA).containsKey(FIRE_BURST)).isEqualTo(outcome == ProjectStatus.SUCCEEDED);
    }

    @Test
    @DisplayName("G10: success teaches the spell")
    void success() {
        table.given(fireBurst().begin(), days(11));
        table.when(d20(WORK, 13))
                .then(
                        new DieRolled(ILSA, 20, 13, DiceSource.TYPED),
                        new ResearchSucceeded(WORK, ILSA, FIRE_BURST),
                        new SpellLearned(ILSA, FIRE_BURST, Learning.RESEARCH));
    }

    @Test
    @DisplayName("G10: a natural 1 fails whatever the total, and then bars only at 0 or less (G11)")
    void naturalOne() {
        table.given(grant(ILSA, "bottled-inferno"));
        assertThat(play(attempt(ILSA, "spark").like("bottled-inferno").withBook(), 1))
                .isEqualTo(ProjectStatus.FAILED);
        assertThat(table.receipt(WORK).modifier()).isEqualTo(9);
    }

    @Test
    @DisplayName("G10: a natural 20 succeeds whatever the total, and never bars (G11)")
    void naturalTwenty() {
        table.given(number("roll-penalty-per-order", 10));
        assertThat(play(fireBurst(), 20)).isEqualTo(ProjectStatus.SUCCEEDED);
        assertThat(table.receipt(WORK).modifier()).isEqualTo(-27);
    }

    @ParameterizedTest
    @DisplayName("G10: the spell's list picks the score, and of two lists the better one counts")
    @CsvSource({
        "slumber, 16, 18, 2, mind",
        "benediction, 18, 6, -1, divine",
        "uneasy-conscience, 13, 18, 3, divine",
        "uneasy-conscience, 16, 13, 2, mind"
    })
    void ability(String spell, int intelligence, int wisdom, int adjustment, String list) {
        table.given(
                withLists(caster(BRAM, "mage", 1, intelligence, wisdom), "mind", "divine"),
                attempt(BRAM, spell).begin());
        assertThat(table.receipt(WORK).roll()).contains(new Term("G10", "ability", adjustment, list));
    }

    @Test
    @DisplayName("G10: a list that the caster lacks lends no adjustment")
    void foreignList() {
        table.given(
                caster(BRAM, "mage", 1, 10, 18),
                attempt(BRAM, "uneasy-conscience").begin());
        assertThat(table.receipt(WORK).modifier()).isEqualTo(-2);
    }

    @Test
    @DisplayName("G10: the modifier is fixed at the start")
    void fixedAtTheStart() {
        table.given(fireBurst().begin(), new ChangeScores(ILSA, 18, null, null), days(11), d20(WORK, 12));
        assertThat(table.project(WORK).status()).isEqualTo(ProjectStatus.FAILED);
    }

    @Test
    @DisplayName("G10: a spell that was given in the meantime is not learned twice")
    void learnedMeanwhile() {
        table.given(fireBurst().begin(), grant(ILSA, "fire-burst"), days(11), d20(WORK, 20));
        assertThat(table.known(ILSA).get(FIRE_BURST).how()).isEqualTo(Learning.GIFT);
    }

    @Test
    @DisplayName("G11: each failure adds +1 for that caster and spell, and a retry costs the full price")
    void failuresAddUp() {
        play(fireBurst(), 12);
        assertThat(play(fireBurst().as(NEXT), 11)).isEqualTo(ProjectStatus.FAILED);
        assertThat(Attempts.of(table.campaign(), ILSA)).containsExactly(new Attempts(FIRE_BURST, 2, 2, false));
        assertThat(Attempts.of(table.campaign(), ILSA, spell("weld")).bonus()).isZero();
        assertThat(Attempts.of(table.campaign(), BRAM, FIRE_BURST).bonus()).isZero();
        assertThat(play(fireBurst().as(new ProjectId("third")), 11)).isEqualTo(ProjectStatus.SUCCEEDED);
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 3 * 2000);
    }

    @ParameterizedTest
    @DisplayName("G11: a failure that bars earns +1 only with bar-gives-no-bonus off")
    @CsvSource({"true, 0", "false, 1"})
    void barBonus(boolean on, int bonus) {
        if (!on) {
            table.given(option("bar-gives-no-bonus", false));
        }
        play(fireBurst(), 3);
        assertThat(Attempts.of(table.campaign(), ILSA, FIRE_BURST)).isEqualTo(new Attempts(FIRE_BURST, 1, bonus, true));
    }

    @Test
    @DisplayName("G11: every attempt after a bar needs an assistant worth +1, and a book is none")
    void barred() {
        table.given(mage(BRAM, 1, 10));
        play(fireBurst(), 3);
        assertThat(table.when(fireBurst().as(NEXT).withBook().begin()).thenRefused("G11", "spell-barred"))
                .contains("Engage an assistant");
        table.when(fireBurst().as(NEXT).helpedBy(consulting(BRAM)).begin()).thenRefused("G11", "spell-barred");
        assertThat(play(fireBurst().as(NEXT).helpedBy(fullTime(BRAM)), 10)).isEqualTo(ProjectStatus.FAILED);
        table.when(fireBurst().as(new ProjectId("third")).begin()).thenRefused("G11", "spell-barred");
    }

    @Test
    @DisplayName("G11: barred research cannot go on without its assistant")
    void barredAndAlone() {
        play(fireBurst(), 3);
        table.given(
                mage(BRAM, 1, 10), fireBurst().as(NEXT).helpedBy(fullTime(BRAM)).begin(), new RecordDeath(BRAM));
        assertThat(table.when(resume(NEXT)).thenRefused("G11", "spell-barred"))
                .endsWith("Wait for Bram, or abandon it and begin again with another assistant.");
    }

    @Test
    @DisplayName("C10: an attempt is rolled under the rules with which it began")
    void keepsItsTerms() {
        table.given(fireBurst().begin(), number("roll-target", 9), number("failure-bonus", 2), days(11));
        table.when(d20(WORK, 12)).thenIncludes(new ResearchFailed(WORK, ILSA, FIRE_BURST, 1));
        table.given(fireBurst().as(NEXT).begin(), days(11));
        table.when(d20(NEXT, 10)).thenIncludes(new ResearchFailed(NEXT, ILSA, FIRE_BURST, 2));
        assertThat(play(fireBurst().as(new ProjectId("third")), 9)).isEqualTo(ProjectStatus.SUCCEEDED);
    }

    private ProjectStatus play(Attempt attempt, int roll) {
        ProjectId id = attempt.begin().research();
        return table.given(attempt.begin(), days(11), d20(id, roll)).project(id).status();
    }

    @Test
    @DisplayName("G10: the die must make up what the modifier lacks, a 20 always does, and a 1 never")
    void winningRolls() {
        var d20 = new D20(Rulebook.of(Table.goblins().campaign()));
        assertThat(Stream.of(-30, -3, 30).map(d20::winningRolls))
                .containsExactly(
                        new WinningRolls(20, 20, 20), new WinningRolls(20, 13, 20), new WinningRolls(20, 2, 20));
    }
}
