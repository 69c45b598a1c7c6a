package org.ledgerdemain.domain.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.InvalidField;

class SpellDurationTest {

    @ParameterizedTest
    @DisplayName("C17: a duration is read as people write it, and comes to so much at level 3 with dice of 4")
    @CsvSource(
            delimiter = '|',
            value = {
                "12 turns | 12 turns | 12",
                "6 turns + 1 per level | 6 turns + 1 per level | 9",
                "6 Turns +1/level | 6 turns + 1 per level | 9",
                "1 turn per level | 1 turn per level | 3",
                "2 rounds/level | 2 rounds per level | 6",
                "1d6 turns + 1 per level | 1d6 turns + 1 per level | 7",
                "d4 + 1 turns | 1d4+1 turns | 5",
                "3d6 days | 3d6 days | 576",
                "1 turns. | 1 turn | 1",
                "1 hour + 1 turn per level | 1 hour + 1 turn per level | 9",
                "1 week | 1 week | 1008",
                "Concentration (up to 6 rounds) | concentration, at most 6 rounds | 6",
                "concentration, at most 1 day | concentration, at most 1 day | 144",
                "1000 turns | 1000 turns | 1000",
                "20d6 rounds | 20d6 rounds | 4",
                "Concentration | concentration |",
                "instantaneous | instant |",
                "permanent | permanent |",
                "until  dispelled | until ended |"
            })
    void read(String typed, String written, Integer length) {
        var duration = new SpellDuration(typed);
        assertThat(duration.value()).isEqualTo(written);
        assertThat(duration.terms().length(3, typed.matches(".*d\\d.*") ? 4 : 0))
                .isEqualTo(Optional.ofNullable(length));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "12",
                "special",
                "6 minutes",
                "1 per level",
                "1 turn + 1 round per level",
                "concentration, at most long"
            })
    void oneThatCannotBeReadIsRefusedWithExamples(String typed) {
        assertThatThrownBy(() -> new SpellDuration(typed))
                .isInstanceOf(InvalidField.class)
                .hasMessageContaining("6 turns + 1 per level");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 turns", "1001 turns", "21d6 turns", "1d0 turns"})
    void itsNumbersHaveLimits(String typed) {
        assertThatThrownBy(() -> new SpellDuration(typed)).hasMessageContaining("from 1 to 1,000");
    }
}
