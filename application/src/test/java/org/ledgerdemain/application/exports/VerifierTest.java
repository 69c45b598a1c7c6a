package org.ledgerdemain.application.exports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.domain.history.Entry;

/** What a sound chain can still be asked: its seals, and whether the rules bear it out. */
class VerifierTest extends EightEntries {
    @Test
    void aSealHoldsAfterACorrectionAndNotAfterARewrite() throws Exception {
        String seal = parse(lines.get(6)).get("hash").asText();

        assertThat(verify(bytes(lines))
                        .sealedBy(" " + seal.toUpperCase(Locale.ROOT))
                        .map(Entry::number))
                .contains(6);
        assertThat(verify(bytes(lines)).sealedBy(parse(lines.get(5)).get("hash").asText()))
                .isEmpty();
        assertThat(verify(rewritten(5, "bribe", "gift")).sealedBy(seal)).isEmpty();
    }

    @Test
    void eventsThatTheRulesDoNotBearOutAreDoubted() throws Exception {
        assertThat(verify(rewritten(5, "\"amount\":70}", "\"amount\":7}")).doubts())
                .containsExactly(5);
    }

    @Test
    void aCorrectionThatDoesMoreThanItSaysIsDoubted() throws Exception {
        assertThat(verify(rewritten(7, "\"amount\":200}],\"overrides\":[]}", "\"amount\":900}],\"overrides\":[]}"))
                        .doubts())
                .containsExactly(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MoneySpent   | MoneyMelted    | it holds MoneyMelted, which this version does not know
            "amount":70} | "amount":7000} | it does not fit the entries before it
            """)
    void aSoundChainThatCannotBeReplayedIsRefused(String was, String now, String problem) {
        assertThatThrownBy(() -> verify(rewritten(5, was, now)))
                .hasMessageStartingWith("Entry 5 cannot be replayed: " + problem);
    }

    @Test
    void theWorkedExampleInTheDocsAddsUp() throws Exception {
        String page = Files.readString(Path.of("../docs/formats.md"));
        String example = page.substring(page.indexOf("### A worked example"));
        JsonNode entry = parse(example.split("```(json)?", -1)[1]);
        String previous = Pattern.compile("[0-9a-f]{64}")
                .matcher(example)
                .results()
                .findFirst()
                .orElseThrow()
                .group();

        assertThat(entry.get("contentHash").asText())
                .isEqualTo(SecondVerifier.contentHash(entry))
                .isEqualTo(new StoredEntry((ObjectNode) entry).computeContentHash());
        assertThat(entry.get("hash").asText())
                .isEqualTo(Hashes.chain(previous, entry.get("contentHash").asText()));
        assertThat(new StoredEntry((ObjectNode) entry).decode(Office.JSON).number())
                .isEqualTo(3);
    }
}
