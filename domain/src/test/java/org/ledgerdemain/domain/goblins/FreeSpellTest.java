package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.orders;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.comeBack;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.pick;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.goblins.GoblinEvent.FreePickUsed;

class FreeSpellTest {
    private final Table table = Table.goblins();

    @Test
    @DisplayName("G5: with free-cantrip on, a new caster has a pick for each castable order and for order 0")
    void newCaster() {
        assertThat(table.given(mage(ILSA, 5, 10)).readiness(ILSA).freePicks()).isEqualTo(orders(0, 1, 2, 3));
    }

    @Test
    @DisplayName("G5: with free-cantrip off, order 0 brings none")
    void noFreeCantrip() {
        table.given(option("free-cantrip", false), mage(ILSA, 5, 10));
        assertThat(table.readiness(ILSA).freePicks()).isEqualTo(orders(1, 2, 3));
        table.when(pick(ILSA, "spark")).thenRefused("G5", "no-free-pick");
    }

    @Test
    @DisplayName("G5: a pick is used once")
    void once() {
        table.given(mage(ILSA, 1, 10));
        table.when(pick(ILSA, "slumber"))
                .then(new FreePickUsed(ILSA, order(1)), new SpellLearned(ILSA, spell("slumber"), Learning.FREE_PICK));
        assertThat(table.when(pick(ILSA, "kindle")).thenRefused("G5", "no-free-pick"))
                .endsWith("Research Kindle instead.");
    }

    @Test
    @DisplayName("G5: a cleric who goes from level 5 to 6 gains two picks, of orders 3 and 4")
    void twoOrdersAtOnce() {
        table.given(
                caster(ODO, "cleric", 5, 10, 10),
                pick(ODO, "stanch"),
                pick(ODO, "benediction"),
                pick(ODO, "draw-venom"));
        assertThat(table.given(new ChangeLevel(ODO, 6)).readiness(ODO).freePicks())
                .isEqualTo(orders(3, 4));
    }

    @Test
    @DisplayName("G5: an order that is lost and regained brings no second pick")
    void onceEver() {
        table.given(mage(ILSA, 3, 10), pick(ILSA, "weld"), new ChangeLevel(ILSA, 2), new ChangeLevel(ILSA, 3));
        assertThat(table.readiness(ILSA).freePicks()).isEqualTo(orders(0, 1));
    }

    @Test
    @DisplayName("G5: a pick of an order that was drained away waits for the level")
    void drained() {
        table.given(mage(ILSA, 3, 10), new ChangeLevel(ILSA, 2))
                .when(pick(ILSA, "weld"))
                .thenRefused("G2", "spell-dormant");
        table.given(new ChangeLevel(ILSA, 3)).when(pick(ILSA, "weld")).thenAccepted();
    }

    @Test
    @DisplayName("G5: a pick waits while the caster is adventuring")
    void adventuring() {
        table.given(mage(ILSA, 1, 10), setOut(ILSA)).when(pick(ILSA, "slumber")).thenRefused("G5", "adventuring");
        table.given(comeBack(ILSA)).when(pick(ILSA, "slumber")).thenAccepted();
    }

    @Test
    @DisplayName("G5: a pick is an unknown spell of the caster's lists")
    void whatCanBePicked() {
        table.given(mage(ILSA, 1, 10), grant(ILSA, "slumber"));
        assertThat(table.when(pick(ILSA, "mend-wounds")).thenRefused("G5", "not-on-lists"))
                .contains("a spell of divine and nature, and Ilsa has mind and matter");
        table.when(pick(ILSA, "slumber")).thenRefused("G6", "spell-already-known");
    }

    @Test
    @DisplayName("G5: the GM's gift uses no pick, and may come from any list")
    void gift() {
        table.given(mage(ILSA, 1, 10), days(2));
        table.when(grant(ILSA, "benediction")).then(new SpellLearned(ILSA, spell("benediction"), Learning.GIFT));
        assertThat(table.known(ILSA).get(spell("benediction")).at()).isEqualTo(new GameTime(3, 0));
        table.when(grant(ILSA, "benediction")).thenRefused("G6", "spell-already-known");
    }
}
