package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Part;

class CheckpointsTest {
    private static final Part<Integer> REACHED = new Part<>("reached", 0);

    @Test
    void aCampaignsOwnFoldKeepsEvery32nd() {
        assertThat(after(4_100, Checkpoints.NEVER_THINNED).states().keySet())
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(0, 128).mapToObj(n -> 32 * n).toList());
    }

    @Test
    void aSecondFoldKeepsEvery512thOfThoseThatAre2048EntriesOld() {
        assertThat(after(4_100, 64).states().keySet())
                .startsWith(0, 32, 64, 512, 1_024, 1_536, 2_048, 2_080, 2_112)
                .endsWith(4_064, 4_096)
                .hasSize(7 + 64);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "512, 0", "513, 512", "1000, 512", "2080, 2048", "2081, 2080", "9000, 4096"})
    void findsTheLastShortOfAConditionAmongTheThinned(int firstMetAt, int expected) {
        assertThat(after(4_100, 0).lastShortOf(state -> REACHED.in(state) >= firstMetAt))
                .isEqualTo(expected);
    }

    private static Checkpoints after(int entries, int thinnedAfter) {
        Checkpoints checkpoints = Checkpoints.AT_START;
        for (int root = 1; root <= entries; root++) {
            checkpoints = checkpoints.passing(root, REACHED.set(Campaign.UNSTARTED, root), thinnedAfter);
        }
        return checkpoints;
    }
}
