package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.casting.CastSpell;

class GamesTest {
    private final Games games = Games.installed();

    @Test
    void bothSystemsAreInstalledAndFoundByTheirCampaigns() {
        assertThat(games.all())
                .extracting(game -> game.system().id())
                .contains("goblins-and-greatswords", "study-scrolls");
        assertThat(games.of(Table.scrolls().campaign()).system().id()).isEqualTo("study-scrolls");
    }

    @Test
    void anUnknownSystemIsRefusedWithThoseThatThereAre() {
        assertThatThrownBy(() -> games.get("runes"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("goblins-and-greatswords");
    }

    @Test
    void eachGameHasTheCommonCommandsAndItsOwn() {
        assertThat(Game.commonCommands())
                .containsKeys(
                        "DefineSpell",
                        "BeginDay",
                        "AddCaster",
                        "Borrow",
                        "CastSpell",
                        "PauseProject",
                        "RevealEntry",
                        "Undo")
                .doesNotContainKey("BeginResearch");
        assertThat(games.get("goblins-and-greatswords").commands())
                .containsAllEntriesOf(Game.commonCommands())
                .containsKey("MemorizeSpells")
                .doesNotContainKey("PrepareSpell");
        assertThat(games.get("study-scrolls").commands())
                .containsKeys("PrepareSpell", "LendScroll", "NextRound")
                .doesNotContainKey("MemorizeSpells");
    }

    @Test
    void twoCommandsCannotShareAName() {
        Chapter casting = catalog -> catalog.addCommands(CastSpell.class);
        assertThatThrownBy(() -> new Catalog(List.of(casting, casting))).hasMessageContaining("have the same name");
    }

    @Test
    void theSameEventsGiveTheSameCampaign() {
        Campaign campaign = Table.goblins().given(mage(ILSA, 1, 10)).campaign();
        assertThat(campaign)
                .isEqualTo(Table.goblins().given(mage(ILSA, 1, 10)).campaign())
                .isNotEqualTo(Table.goblins().given(mage(ILSA, 2, 10)).campaign());
    }
}
