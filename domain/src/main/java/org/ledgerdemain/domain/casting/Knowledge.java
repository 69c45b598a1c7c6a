package org.ledgerdemain.domain.casting;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.rulebook.Inventions;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.pcollections.OrderedPMap;
import org.pcollections.PMap;

/** The spells that one caster has learned, in the order of learning. A spell once learned stays. */
public record Knowledge(PMap<SpellId, Known> spells) {

    /** One spell, with how and when it was learned. */
    public record Known(SpellId spell, Learning how, GameTime at) {}

    static final Register<CasterId, Knowledge> ALL =
            Register.startingAt("knowledge", new Knowledge(OrderedPMap.empty()));

    private static final RefusalType ALREADY_KNOWN =
            RefusalType.impossible("spell-already-known", "G6", "Spell already known");

    private static final RefusalType OFF_LISTS = RefusalType.breach("not-on-lists", "C19", "Not on the caster's lists");

    private static final RefusalType NOT_IMPROVISED =
            RefusalType.breach("cannot-improvise", "C9", "Not on the NPC's lists");

    public static Knowledge of(Campaign campaign, CasterId caster) {
        return ALL.get(campaign, caster);
    }

    public static boolean knows(Campaign campaign, CasterId caster, SpellId spell) {
        // An ordered map's containsKey walks all its keys.
        return of(campaign, caster).spells.get(spell) != null;
    }

    public static void requireUnknown(Decision decision, CasterId caster, SpellId spell) {
        decision.require(
                !knows(decision.campaign(), caster, spell),
                ALREADY_KNOWN,
                "{} already knows {}. Choose another spell.",
                caster,
                spell);
    }

    /** Has the caster learn the spell, unless they have it already. */
    public static void learn(Decision decision, CasterId caster, SpellId spell, Learning how) {
        if (!knows(decision.campaign(), caster, spell)) {
            decision.emit(new SpellLearned(caster, spell, how));
        }
    }

    /** C19: what the reader of a scroll needs, unless the system asks otherwise. */
    @Internal
    public static void requireOnTheirLists(Decision decision, Caster caster, Spell spell) {
        decision.require(
                isOnLists(caster, spell),
                OFF_LISTS,
                "{} is a spell of {}, and {} has {}. Hand the scroll to someone who has its list.",
                spell.spell(),
                spell.lists(),
                caster.id(),
                caster.lists());
    }

    /** Objects, under the calling system's rule, to a spell that is on none of the caster's lists. */
    public static void requireOnLists(Decision decision, Caster caster, Spell spell, RefusalType type) {
        decision.require(
                isOnLists(caster, spell),
                type,
                "{} is a spell of {}, and {} has {}. Choose a spell from there.",
                spell.spell(),
                spell.lists(),
                caster.id(),
                caster.lists());
    }

    /** Objects, under the calling system's rule, to a spell that the caster has not learned. */
    public static void requireKnown(Decision decision, CasterId caster, SpellId spell, RefusalType type) {
        decision.require(
                knows(decision.campaign(), caster, spell),
                type,
                "{} does not know {}. Learn it first, or choose another.",
                caster,
                spell);
    }

    /** C9: an NPC turns out to know a spell of their lists. */
    public static void improvise(Decision decision, Caster npc, Spell spell) {
        if (!knows(decision.campaign(), npc.id(), spell.spell())) {
            requireOnLists(decision, npc, Spell.toLearn(decision, spell.spell()), NOT_IMPROVISED);
            Inventions.requireFreeTo(decision, npc.id(), spell);
            decision.emit(new SpellLearned(npc.id(), spell.spell(), Learning.IMPROVISED));
        }
    }

    public static boolean isOnLists(Caster caster, Spell spell) {
        return !Lists.shared(caster.lists(), spell.lists()).isEmpty();
    }
}
