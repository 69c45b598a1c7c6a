package org.ledgerdemain.application.rulebooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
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

    private static void assertTooLarge(String yaml) {
        byte[] file = ("extends: study-scrolls\n" + yaml).getBytes(UTF_8);
        assertThat(catchThrowableOfType(RulebookMistakes.class, () -> Office.RULEBOOKS.read(file))
                        .mistakes()
                        .toString())
                .contains("With each alias written out");
    }
}
