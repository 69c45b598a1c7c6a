package org.ledgerdemain.application.exports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.NoSuchAlgorithmException;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;

class StrayIdsTest extends EightEntries {

    @Test
    void anEventThatNamesWhatIsNotThereIsRefusedThoughItsHashesHold() throws NoSuchAlgorithmException {
        byte[] forged = rewritten(4, "\"ilsa\"", "\"nemo\"");
        assertThatThrownBy(() -> verify(forged)).hasMessageContainingAll("Entry 4 cannot be replayed", "nemo");
    }

    @Test
    void soIsACorrectionThatAssertsOne() throws NoSuchAlgorithmException {
        byte[] forged = rewritten(7, "\"ilsa\"", "\"nemo\"");
        assertThatThrownBy(() -> verify(forged)).hasMessageContainingAll("Entry 7 cannot be replayed", "nemo");
    }

    /** Or a sound entry would be refused once a change of the rules had put it in doubt. */
    @Test
    void theRulesThemselvesNeverNameWhatIsNotThere() {
        for (Table table : new Table[] {Table.goblins(), Table.scrolls(), Table.vancian()}) {
            var player = new RandomPlay(3);
            for (Timeline played = table.timeline(); played.size() < 600; played = player.play(played, 1)) {
                assertThat(Verifier.strayInNewest(played))
                        .as("%s", played.newest())
                        .isEmpty();
            }
        }
    }
}
