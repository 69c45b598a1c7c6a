package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.NOBODY;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.retire;
import static org.ledgerdemain.domain.Plays.sleeplessNight;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;
import static org.ledgerdemain.domain.goblins.GoblinPlays.pick;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepareAndCast;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.casters.ReleaseApprentice;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Step.OverriddenRule;
import org.ledgerdemain.domain.money.ForgiveDebt;
import org.ledgerdemain.domain.money.TransferMoney;
import org.ledgerdemain.domain.scrolls.FightCommand.BeginFight;

class OverrideTest {
    private final Table table = Table.goblins().given(mage(ILSA, 1, 10), grant(ILSA, "slumber"));

    @Test
    @DisplayName("C11: the entry shows the reason and each rule that was set aside")
    void onTheRecord() {
        Step step = table.when(Table.GM, Instruction.of(cast(ILSA, "rust")).overriding("The wand helps"))
                .thenAccepted();
        assertThat(step.command().override()).isEqualTo("The wand helps");
        assertThat(step.overrides())
                .containsExactly(
                        new OverriddenRule("G4", "spell-not-known"), new OverriddenRule("G4", "not-memorized"));
    }

    @Test
    @DisplayName("C11: an override that was not needed sets nothing aside")
    void notNeeded() {
        assertThat(table.whenOverridden(memorize(ILSA, "slumber"))
                        .thenAccepted()
                        .overrides())
                .isEmpty();
    }

    @Test
    @DisplayName("C11: an override spends no slot and no pick that is not there")
    void nothingFromNothing() {
        table.given(memorize(ILSA, "slumber"), cast(ILSA, "slumber"));
        assertThat(table.whenOverridden(cast(ILSA, "slumber")).thenAccepted().events())
                .startsWith(new SpellCast(ILSA, spell("slumber"), false))
                .noneMatch(SlotSpent.class::isInstance);
        table.whenOverridden(pick(ILSA, "weld")).then(new SpellLearned(ILSA, spell("weld"), Learning.FREE_PICK));
    }

    @Test
    @DisplayName("C11: research outside the caster's lists is priced as any other")
    void offLists() {
        table.whenOverridden(attempt(ILSA, "benediction").begin()).thenAccepted();
        assertThat(table.receipt(WORK).price()).containsExactly(new Term("G7", "base", 1000, "divine"));
    }

    @Test
    @DisplayName("C11: an early roll ends the work there and then")
    void earlyRoll() {
        table.given(attempt(ILSA, "rust").begin(), days(2))
                .whenOverridden(d20(WORK, 20))
                .thenAccepted();
        assertThat(table.project(WORK))
                .extracting(Project::status, Project::endsAt)
                .containsExactly(ProjectStatus.SUCCEEDED, new GameTime(3, 0));
    }

    @Test
    @DisplayName("C11: no override makes a purse negative")
    void purse() {
        table.given(spendDownTo(ILSA, 10));
        table.when(attempt(ILSA, "weld").begin()).thenRefused("G6", "order-too-high");
        table.whenOverridden(attempt(ILSA, "weld").begin()).thenRefused("C3", "insufficient-funds");
    }

    @Test
    @DisplayName("C11: no override names something that does not exist")
    void unknownThings() {
        assertThat(table.whenOverridden(cast(NOBODY, "slumber")).thenRefused("C11", "unknown-id"))
                .startsWith("This campaign has no caster \"nobody\".");
        for (Command command : List.of(
                cast(ILSA, "wish"),
                sleeplessNight(NOBODY),
                borrow(ILSA, GUILD, 1),
                new ForgiveDebt(LOAN, null),
                d20(WORK, 1),
                retire("wish"),
                new ReleaseApprentice(NOBODY),
                new TransferMoney(ILSA.asParty(), GUILD, coins(1)))) {
            table.whenOverridden(command).thenRefused("C11", "unknown-id");
        }
    }

    @Test
    @DisplayName("C11: under study scrolls, an override prepares without study and casts at once in a fight")
    void scrolls() {
        Table fight = Table.scrolls().given(magicUser(BRAM, 1), new BeginFight(null));
        assertThat(fight.whenOverridden(prepareAndCast(BRAM, "sleep"))
                        .thenAccepted()
                        .overrides())
                .containsExactly(
                        new OverriddenRule("S3", "not-studied"), new OverriddenRule("S5", "preparing-takes-a-round"));
    }
}
