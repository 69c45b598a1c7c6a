package org.ledgerdemain.projections.delivery.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.projections.audit.Markdown;

class MessagesTest {
    @ParameterizedTest
    @ValueSource(strings = {"*", "\\", "🔥", "a", "word ", "a*🔥"})
    void aLongLineIsCutBetweenCharactersAndNeverAfterAnEscape(String typed) {
        String line = "x" + Markdown.escape(typed.repeat(3_000));

        List<String> messages = Messages.packed(List.of(line));

        assertThat(messages).hasSizeGreaterThan(1).allSatisfy(message -> {
            assertThat(message).hasSizeLessThanOrEqualTo(2_000).isEqualTo(new String(message.getBytes(UTF_8), UTF_8));
            assertThat(message.replaceAll("\\\\.", "")).doesNotContain("*", "\\");
        });
        assertThat(String.join("", messages).replace("…", "")).isEqualToIgnoringWhitespace(line);
    }

    @Test
    void linesShareAMessageUpToTheLimit() {
        assertThat(Messages.packed(List.of("a".repeat(1_000), "b".repeat(999), "c")))
                .extracting(String::length)
                .containsExactly(2_000, 1);
    }
}
