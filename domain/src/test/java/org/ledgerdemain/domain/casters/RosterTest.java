package org.ledgerdemain.domain.casters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Undo;

class RosterTest {
    private final AddCasters both = new AddCasters(List.of(mage(ILSA, 5, 16), mage(BRAM, 1, 10)));

    @Test
    void aRosterDoesInOneEntryWhatItsCastersDoOneByOne() {
        Table table = Table.goblins().given(both);
        assertThat(table.campaign())
                .isEqualTo(Table.goblins()
                        .given(mage(ILSA, 5, 16), mage(BRAM, 1, 10))
                        .campaign());
        assertThat(Caster.ALL.all(table.given(new Undo()).campaign())).isEmpty();
    }

    @Test
    void oneCasterWhoIsRefusedKeepsThemAllOut() {
        Table table = Table.goblins().given(mage(BRAM, 1, 10));
        table.when(both).thenRefused(null, "id-taken");
        assertThat(Caster.ALL.has(table.campaign(), ILSA)).isFalse();
    }

    @Test
    void aRosterHasCastersAndEachBringsAnId() {
        assertFault("casters", () -> new AddCasters(List.of()));
        assertFault(
                "casters",
                () -> new AddCasters(
                        List.of(new AddCaster(null, "Ilsa", "mage", 1, null, null, null, null, null, null, null))));
    }
}
