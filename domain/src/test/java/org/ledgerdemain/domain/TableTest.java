package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.rulebook.Rulebook;

class TableTest {
    @Test
    void bothBuiltInRulebooksStartACampaign() {
        assertThat(Rulebook.of(Table.goblins().campaign()).coin()).isEqualTo("sp");
        assertThat(Rulebook.of(Table.scrolls().campaign()).spells()).hasSize(96);
    }
}
