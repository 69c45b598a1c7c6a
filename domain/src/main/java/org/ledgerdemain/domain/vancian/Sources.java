package org.ledgerdemain.domain.vancian;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** V3, V6: where a caster takes a spell from, to memorize it. */
@Internal
public final class Sources {
    private static final RefusalType UNKNOWN = RefusalType.breach("spell-not-known", "V3", "Spell not known");
    private static final RefusalType NO_BOOK = RefusalType.breach("book-not-at-hand", "V6", "The book is not at hand");

    private Sources() {}

    public static boolean offer(Campaign campaign, Caster caster, SpellId spell) {
        return Knowledge.knows(campaign, caster.id(), spell)
                && (!OwnBook.isNeededBy(campaign, caster) || OwnBook.holds(campaign, caster.id(), spell));
    }

    static void require(Decision decision, Caster caster, Spell spell) {
        if (caster.npc()) {
            Knowledge.improvise(decision, caster, spell);
        } else if (Knowledge.knows(decision.campaign(), caster.id(), spell.spell())) {
            decision.require(
                    offer(decision.campaign(), caster, spell.spell()),
                    NO_BOOK,
                    "{} has no book of their own at hand with {} in it. Recover the book, or rewrite it.",
                    caster.id(),
                    spell.spell());
        } else {
            Knowledge.requireKnown(decision, caster.id(), spell.spell(), UNKNOWN);
        }
    }

    /** A divine caster knows every common spell of their list that is within reach. */
    static void pray(Decision decision, Caster caster) {
        if (caster.npc() || VancianRules.isArcane(decision.rules(), caster)) {
            return;
        }
        Slots slots = Slots.of(decision.campaign(), caster.id());
        decision.rules().spells().stream()
                .filter(spell -> spell.isCommon()
                        && !spell.isRetired()
                        && slots.reaches(spell.order())
                        && Knowledge.isOnLists(caster, spell))
                .forEachOrdered(spell -> Knowledge.learn(decision, caster.id(), spell.spell(), Learning.PRAYER));
    }

    /** The dead too, since they may return. */
    static void prayAll(Decision decision) {
        Caster.ALL.all(decision.campaign()).forEach(caster -> pray(decision, caster));
    }
}
