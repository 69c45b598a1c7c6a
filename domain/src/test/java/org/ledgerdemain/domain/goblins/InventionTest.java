package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NOBODY;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.GrantSpell;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.DefineSpell;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

class InventionTest {
    private static final SpellId VEIL = spell("veil");

    private final Table table = Table.goblins()
            .given(mage(ILSA, 1, 10), mage(BRAM, 1, 10))
            .given(new AddCaster(ODO, null, "mage", 1, null, null, null, null, null, null, true))
            .given(define(VEIL, "mind", null, ILSA));

    @Test
    @DisplayName("C10: an invented spell is not common, and nobody else picks or improvises it")
    void belongsToItsInventor() {
        assertThat(Rulebook.spell(table.campaign(), VEIL).isCommon()).isFalse();
        table.when(new LearnFreeSpell(BRAM, VEIL)).thenRefused("C10", "anothers-invention");
        table.when(CastSpell.now(ODO, VEIL)).thenRefused("C10", "anothers-invention");
        table.when(new LearnFreeSpell(ILSA, VEIL)).thenAccepted();
        table.when(new GrantSpell(BRAM, VEIL)).thenAccepted();
    }

    @Test
    @DisplayName("C10: a house rule can make an invented spell common")
    void madeCommon() {
        table.given(new ChangeRules(RuleChanges.adding(
                new Spell(VEIL, "Veil", Order.FIRST, List.of("mind"), null, null, true, null, null))));

        table.when(new LearnFreeSpell(BRAM, VEIL)).thenAccepted();
    }

    @Test
    void anInventorIsACasterAndTheSpellIsNotCommonToo() {
        table.when(define(spell("other"), "mind", null, NOBODY)).thenRefused("C11", "unknown-id");
        assertThatThrownBy(() -> define(VEIL, "mind", true, ILSA)).isInstanceOf(InvalidField.class);
    }

    @Test
    void aNameThatAListAlreadyHasIsWarnedOf() {
        assertThat(define(null, "mind", null, null).warnings(table.campaign()))
                .singleElement()
                .asString()
                .startsWith("The rulebook already has Veil");
        assertThat(define(null, "divine", null, null).warnings(table.campaign()))
                .isEmpty();
    }

    private static DefineSpell define(SpellId id, String list, Boolean common, CasterId inventor) {
        return new DefineSpell(id, "Veil", Order.FIRST, List.of(list), common, null, null, null, inventor);
    }
}
