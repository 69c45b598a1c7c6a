package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.research.Plan.Detour;
import org.ledgerdemain.domain.rulebook.DefineSpell;

class DetourTest {
    private static final Offset<Double> EXACTLY = within(1e-6);

    private final Table table = sourceExample();

    @ParameterizedTest
    @DisplayName("G8: a detour is the cheaper spell first, then the wanted one with or without its help")
    @CsvSource({
        "6, -1, fire-burst, 3, kindle, 1",
        "15, 1, fire-burst, 3, shape-flame, 2",
        "3, -3, bottled-inferno, 6, kindle, 1",
        "3, -3, bottled-inferno, 6, fire-burst, 3",
        "10, 0, bottled-inferno, 6, shape-flame, 2",
        "10, 0, bottled-inferno, 6, hearth-door, 5",
        "18, 3, bottled-inferno, 6, kindle, 1"
    })
    void detour(int intelligence, int adjustment, String wanted, int order, String first, int firstOrder) {
        Runs outward = Runs.alone(adjustment - 2 * firstOrder);
        Runs onward = Runs.alone(adjustment - 2 * order + firstOrder);
        Runs direct = Runs.alone(adjustment - 2 * order);
        double before = outward.attempts();
        double helped = (1 - outward.barred()) * onward.attempts();
        double unhelped = outward.barred() * direct.attempts();
        double money =
                before * 1000 * firstOrder + helped * (1000 * order - 500 * firstOrder) + unhelped * 1000 * order;
        double barred = (1 - outward.barred()) * onward.barred() + outward.barred() * direct.barred();

        Detour detour = table
                .given(mage(BRAM, 11, intelligence))
                .plan(attempt(BRAM, wanted).begin())
                .detours()
                .stream()
                .filter(it -> it.first().equals(spell(first)))
                .findFirst()
                .orElseThrow();

        assertThat(detour.expected().attempts()).isCloseTo(before + helped + unhelped, EXACTLY);
        assertThat(detour.expected().money()).isCloseTo(money, EXACTLY);
        assertThat(detour.expected().days())
                .isCloseTo(
                        before * 5 * firstOrder + helped * (5 * order - 2 * firstOrder) + unhelped * 5 * order,
                        EXACTLY);
        assertThat(detour.expected().barredChance()).isCloseTo(barred * 100, EXACTLY);
        assertThat(detour.better())
                .isEqualTo(money / (1 - barred) < direct.attempts() * 1000 * order / (1 - direct.barred()));
    }

    @Test
    @DisplayName("G8: detours are the family's unknown spells between the best similar one and the wanted one")
    void whichDetours() {
        table.given(new ChangeLevel(ILSA, 11));
        assertThat(table.plan(attempt(ILSA, "hearth-door").begin()).detours())
                .extracting(Detour::first)
                .isEqualTo(spells("kindle", "fire-burst", "salamander-skin"));
        assertThat(table.plan(attempt(ILSA, "hearth-door").like("shape-flame").begin())
                        .detours())
                .extracting(Detour::first)
                .isEqualTo(spells("fire-burst", "salamander-skin"));
        table.given(new DefineSpell(spell("stray"), "Stray", order(3), List.of("mind"), null, null, null, null));
        assertThat(table.plan(attempt(ILSA, "stray").begin()).detours()).isEmpty();
    }
}
