package org.ledgerdemain.domain.items;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.MagicSystem;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.rulebook.Spell;

/** C19: a magic system that has more to say of items than who reads a scroll implements this beside {@link MagicSystem}. */
public interface ItemRules {
    /** Objects unless this caster or member can use the item, for this spell if it has any. */
    void requireUsable(Decision decision, Person user, Item item, @Nullable Spell spell);

    /** Whether its spell books are items. */
    default boolean keepsBooks() {
        return false;
    }
}
