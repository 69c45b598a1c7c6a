package org.ledgerdemain.domain.rulebook;

import org.ledgerdemain.domain.Ids;

/**
 * A class of caster, in a system whose classes are rulebook data.
 *
 * @param list the spell list that it casts from
 */
public record CasterClass(String list, Magic magic) {
    /** Where its spells come from. */
    public enum Magic {
        ARCANE,
        DIVINE
    }

    public CasterClass {
        Ids.check("list", list);
    }
}
