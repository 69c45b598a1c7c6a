package org.ledgerdemain.domain.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.dawn;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.option;
import static org.ledgerdemain.domain.Plays.retire;
import static org.ledgerdemain.domain.Plays.rows;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.pick;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;

class HouseRulesTest {
    private final Table table = Table.goblins().given(mage(ILSA, 2, 10), mage(BRAM, 2, 10));

    @Test
    @DisplayName("C10: a new price holds from its entry on, and a running project keeps its terms")
    void forwardOnly() {
        table.given(
                attempt(ILSA, "rust").begin(),
                number("research-price-per-order", 700),
                number("research-days-per-order", 2),
                attempt(BRAM, "rust").as(NEXT).begin());
        assertThat(List.of(table.purse(ILSA), table.purse(BRAM))).containsExactly(RICH - 1000, RICH - 700);
        assertThat(List.of(
                        table.project(WORK).endsAt().day(),
                        table.project(NEXT).endsAt().day()))
                .containsExactly(6, 3);
    }

    @Test
    @DisplayName("C10: a new slot table takes away at once and gives at dawn (C7)")
    void slots() {
        assertThat(table.given(rows("mage-slots", Map.of(1, List.of(1, 3, 0, 0, 0, 0))))
                        .slotsLeft(BRAM))
                .isEqualTo("1 0 0 0 0 0");
        assertThat(table.given(dawn()).slotsLeft(BRAM)).isEqualTo("1 3 0 0 0 0");
    }

    @Test
    @DisplayName("C10: a change must change something, and leave a sound rulebook")
    void refusals() {
        table.when(option("free-cantrip", true)).thenRefused("C10", "rules-unchanged");
        assertThat(table.when(option("free-lunch", true)).thenRefused(null, "invalid-field"))
                .contains("options.free-lunch is unknown", "free-cantrip");
    }

    @Test
    @DisplayName("C10: those who know a retired spell keep it, and nobody else learns it")
    void retired() {
        table.given(grant(ILSA, "spark"), retire("spark"), npc(ODO, "mage", 1), cast(ILSA, "spark"));
        for (Command learning : List.of(
                pick(BRAM, "spark"),
                grant(BRAM, "spark"),
                attempt(BRAM, "spark").begin(),
                cast(ODO, "spark"))) {
            table.when(learning).thenRefused("C10", "spell-retired");
        }
    }

    @Test
    @DisplayName("C10: a campaign starts once, from a sound rulebook")
    void starting() {
        var start = new StartCampaign("Again", Rulebooks.of(StudyScrollsSystem.ID));
        table.when(start).thenRefused(null, "id-taken");
        assertThat(table.game().decide(Campaign.UNSTARTED, start).objection().map(Refusal::type))
                .contains(Refusal.INVALID_FIELD);
    }
}
