package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.rows;
import static org.ledgerdemain.domain.Plays.sleeplessNight;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterEvent.ScoresChanged;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.goblins.GoblinEvent.MemoryGranted;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellsMemorized;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellsSlipped;

class MemoryTest {
    private final Table table = Table.goblins()
            .given(
                    mage(ILSA, 3, 10),
                    grant(ILSA, "slumber"),
                    grant(ILSA, "kindle"),
                    grant(ILSA, "rust"),
                    grant(ILSA, "weld"),
                    grant(ILSA, "spark"));

    @ParameterizedTest
    @DisplayName("G3: memory is level plus the class's adjustment, and at least 1")
    @CsvSource({
        "mage, 5, 13, 3, 6",
        "mage, 1, 3, 18, 1",
        "cleric, 4, 3, 16, 6",
        "mage, 9, 3, 10, 6",
        "mage, 9, 5, 10, 7",
        "mage, 9, 8, 10, 8",
        "mage, 9, 9, 10, 9",
        "mage, 9, 12, 10, 9",
        "mage, 9, 15, 10, 10",
        "mage, 9, 17, 10, 11",
        "mage, 9, 18, 10, 12",
        "mage, 9, 25, 10, 12"
    })
    void limit(String casterClass, int level, int intelligence, int wisdom, int memory) {
        assertThat(table.given(caster(BRAM, casterClass, level, intelligence, wisdom))
                        .readiness(BRAM)
                        .memory())
                .isEqualTo(memory);
    }

    @Test
    @DisplayName("G3: any mix of castable orders fits, up to the limit")
    void upToTheLimit() {
        table.when(memorize(ILSA, "weld", "slumber", "kindle"))
                .then(new SpellsMemorized(ILSA, spells("weld", "slumber", "kindle")));
        assertThat(table.when(memorize(ILSA, "weld", "slumber", "kindle", "rust"))
                        .thenRefused("G3", "memory-full"))
                .contains("Ilsa can hold 3 spells today, and this makes 4. Leave out 1");
    }

    @Test
    @DisplayName("G3: only known spells within reach are memorized")
    void knownAndCastable() {
        table.when(memorize(ILSA, "handholds")).thenRefused("G3", "spell-not-known");
        table.given(grant(ILSA, "fire-burst"))
                .when(memorize(ILSA, "fire-burst"))
                .thenRefused("G3", "order-too-high");
    }

    @Test
    @DisplayName("G3: the set carries over from day to day")
    void carriesOver() {
        table.given(memorize(ILSA, "slumber"), days(3));
        assertThat(table.readiness(ILSA).memorized()).isEqualTo(spells("slumber"));
    }

    @Test
    @DisplayName("G3: the set can change until the first slot is spent, and again after a night's rest")
    void locks() {
        table.given(memorize(ILSA, "kindle"), cast(ILSA, "spark"), memorize(ILSA, "slumber"), cast(ILSA, "slumber"));
        table.when(memorize(ILSA, "kindle")).thenRefused("G3", "memory-locked");
        table.given(sleeplessNight(ILSA)).when(memorize(ILSA, "kindle")).thenRefused("G3", "memory-locked");
        table.given(dawn(), memorize(ILSA, "kindle"));
        assertThat(table.readiness(ILSA).memorized()).isEqualTo(spells("kindle"));
    }

    @Test
    @DisplayName("G4: a cantrip takes no memory")
    void cantrips() {
        table.when(memorize(ILSA, "spark", "weld", "slumber", "kindle"))
                .then(new SpellsMemorized(ILSA, spells("weld", "slumber", "kindle")));
    }

    @Test
    @DisplayName("C7: gained memory arrives at the next rested dawn")
    void gainWaits() {
        table.when(new ChangeScores(ILSA, 16, null, null))
                .then(new ScoresChanged(ILSA, 16, null, null), new MemoryGranted(ILSA, 5));
        assertThat(table.given(sleeplessNight(ILSA)).readiness(ILSA).memory()).isEqualTo(3);
        assertThat(table.given(dawn()).readiness(ILSA).memory()).isEqualTo(5);
    }

    @Test
    @DisplayName("C7: when memory shrinks, dormant spells slip first, then those listed last")
    void slipping() {
        table.given(memorize(ILSA, "weld", "slumber", "kindle"));
        table.when(new ChangeLevel(ILSA, 2)).thenIncludes(new SpellsSlipped(ILSA, spells("weld")));
        table.when(new ChangeLevel(ILSA, 1)).thenIncludes(new SpellsSlipped(ILSA, spells("kindle")));
        assertThat(table.readiness(ILSA).memorized()).isEqualTo(spells("slumber"));
        assertThat(table.readiness(ILSA).memory()).isEqualTo(1);
        assertThat(table.known(ILSA)).containsKeys(spell("weld"), spell("kindle"));
    }

    @Test
    @DisplayName("C10: a new table of adjustments changes everyone's memory")
    void houseTable() {
        table.when(rows("ability-adjustments", Map.of(3, List.of(-1)))).thenIncludes(new MemoryGranted(ILSA, 2));
    }
}
