package org.ledgerdemain.domain.goblins;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G2: the spells that are open to a caster at all. Each rule that asks does so under its own number. */
final class Access {
    static final RefusalType DORMANT = RefusalType.breach("spell-dormant", "G2", "Beyond the caster's reach");

    private Access() {}

    static void requireOnLists(Decision decision, Caster caster, Spell spell, RefusalType type) {
        decision.require(
                !Lists.shared(caster.lists(), spell.lists()).isEmpty(),
                type,
                "{} is a spell of {}, and {} has {}. Choose a spell from there.",
                spell.spell(),
                spell.lists(),
                caster.id(),
                caster.lists());
    }

    static void requireKnown(Decision decision, CasterId caster, SpellId spell, RefusalType type) {
        decision.require(
                Knowledge.knows(decision.campaign(), caster, spell),
                type,
                "{} does not know {}. Learn it first, or choose another.",
                caster,
                spell);
    }
}
