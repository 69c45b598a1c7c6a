package org.ledgerdemain.application.rulebooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.Office;

class YamlSizeTest {

    @Test
    void aliasesOfAListCountAsOftenAsTheyAreUsed() {
        assertTooLarge(
                "spells: [&a {name: A, order: 1, lists: [" + "cleric,".repeat(5_000) + "]}" + ", *a".repeat(45) + "]");
    }

    @Test
    void soDoAliasesOfText() {
        assertTooLarge("title: &a " + "a".repeat(3_000) + "\nspells: [" + "*a,".repeat(1_000) + "]");
    }

    @ParameterizedTest
    @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD) // The fault is a loop without end.
    @ValueSource(
            strings = {
                "numbers: &a {<<: *a}",
                "numbers: &a {<<: [*a]}",
                "numbers: &a {<<: {<<: *a}}",
                "tables: &a {<<: {}, slots: {<<: *a}}"
            })
    void aMappingThatMergesItselfHasNoEnd(String yaml) {
        assertTooLarge(yaml);
    }

    private static void assertTooLarge(String yaml) {
        byte[] file = ("extends: study-scrolls\n" + yaml).getBytes(UTF_8);
        assertThat(catchThrowableOfType(RulebookMistakes.class, () -> Office.RULEBOOKS.read(file))
                        .mistakes()
                        .toString())
                .contains("With each alias written out");
    }
}
