package org.ledgerdemain.domain.items;

import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.rulebook.SpellId;

/** C19: what one of an item's spells takes, where that is not one charge. */
public record ChargeCost(SpellId spell, int charges) {
    public ChargeCost {
        Check.range("charges", charges, 0, 3);
    }
}
