package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NOBODY;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.casters.RenameCaster;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.goblins.Pace;

class PhraseTest {
    private final Table table = Table.goblins().given(mage(ILSA, 1, 10));

    static Stream<Arguments> values() {
        return Stream.of(
                arguments(ILSA, "Ilsa"),
                arguments(NOBODY, "nobody"),
                arguments(coins(1200), "1,200 sp"),
                arguments(-3000L, "−3,000"),
                arguments(0, "0"),
                arguments(new Hours(1), "1 hour"),
                arguments(new Hours(24), "1 day"),
                arguments(new Hours(50), "2 days and 2 hours"),
                arguments(new GameTime(3, 0), "day 3"),
                arguments(new GameTime(3, 7), "day 3, hour 7"),
                arguments(Pace.THIRD, "1/3"),
                arguments(ProjectStatus.AWAITING_ROLL, "awaiting-roll"),
                arguments(List.of(), ""),
                arguments(spells("rust"), "Rust"),
                arguments(spells("rust", "weld", "yawn"), "Rust, Weld and Yawn"));
    }

    @ParameterizedTest
    @MethodSource("values")
    void aValueIsPutInTheWordsOfTheTable(Object value, String words) {
        assertThat(Phrase.of(table.campaign(), "({})", value)).isEqualTo("(" + words + ")");
    }

    @Test
    @DisplayName("C13: a name is never read as a template")
    void bracesInAName() {
        assertThat(Phrase.of(table.given(new RenameCaster(ILSA, "{}")).campaign(), "{} has {}", ILSA, 3))
                .isEqualTo("{} has 3");
    }

    @Test
    void aModifierShowsItsSign() {
        assertThat(Stream.of(-3, 0, 2).map(Phrase::signed)).containsExactly("−3", "+0", "+2");
    }
}
