package org.ledgerdemain.domain.casters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.sleeplessNight;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterEvent.ScoresChanged;

class LevelsTest {
    private final Table table = Table.goblins()
            .given(mage(ILSA, 4, 13), grant(ILSA, "rust"), grant(ILSA, "weld"), memorize(ILSA, "rust", "weld"));

    @Test
    @DisplayName("C7: gained slots arrive at the next rested dawn")
    void gain() {
        assertThat(table.given(new ChangeLevel(ILSA, 7), sleeplessNight(ILSA)).slotsLeft(ILSA))
                .isEqualTo("2 2 0 0 0 0");
        assertThat(table.given(dawn()).slotsLeft(ILSA)).isEqualTo("3 2 2 1 0 0");
    }

    @Test
    @DisplayName("C7: a loss applies at once, and what is spent stays spent")
    void loss() {
        assertThat(table.given(cast(ILSA, "weld"), new ChangeLevel(ILSA, 3)).slotsLeft(ILSA))
                .isEqualTo("2 0 0 0 0 0");
    }

    @Test
    @DisplayName("C7: slots left are never negative")
    void neverNegative() {
        assertThat(table.given(cast(ILSA, "rust"), cast(ILSA, "rust"), new ChangeLevel(ILSA, 1))
                        .slotsLeft(ILSA))
                .isEqualTo("0 0 0 0 0 0");
    }

    @Test
    @DisplayName("C7: a spell beyond reach lies dormant, and wakes when the level returns")
    void dormant() {
        table.given(new ChangeLevel(ILSA, 2), dawn()).when(cast(ILSA, "weld")).thenRefused("G2", "spell-dormant");
        table.given(new ChangeLevel(ILSA, 3), dawn()).when(cast(ILSA, "weld")).thenAccepted();
    }

    @Test
    @DisplayName("C7: scores that are left out stay, and a change that moves nothing else records nothing else")
    void scores() {
        table.when(new ChangeScores(ILSA, null, 7, 16)).then(new ScoresChanged(ILSA, null, 7, 16));
        assertThat(table.sheet(ILSA).scores()).isEqualTo(new Scores(13, 7, 16));
    }
}
