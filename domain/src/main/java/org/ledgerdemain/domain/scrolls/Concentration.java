package org.ledgerdemain.domain.scrolls;

import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.StudyEvent.ConcentrationBroken;
import org.ledgerdemain.domain.scrolls.StudyEvent.Distraction;
import org.ledgerdemain.domain.scrolls.StudyEvent.SpellPrepared;
import org.ledgerdemain.domain.scrolls.StudyEvent.SpellReleased;

/** S4 to S8: a spell is prepared, held, and then cast or lost. */
final class Concentration {
    static final RefusalType WRONG_CLASS = RefusalType.breach("not-of-class", "S2", "Not a spell of the class");

    private static final RefusalType HOLDING =
            RefusalType.impossible("already-holding", "S4", "A spell is already held");
    private static final RefusalType NOT_STUDIED = RefusalType.breach("not-studied", "S3", "No study today");
    private static final RefusalType NOT_OPEN =
            RefusalType.breach("spell-not-studied", "S3", "Not among the spells studied");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "S4", "Beyond the caster's reach");
    private static final RefusalType NO_SLOT = RefusalType.breach("no-slot-left", "S4", "No slot left");
    private static final RefusalType UNPREPARED = RefusalType.breach("not-prepared", "S4", "Not prepared");
    private static final RefusalType TAKES_A_ROUND =
            RefusalType.breach("preparing-takes-a-round", "S5", "Preparing takes the round");
    private static final RefusalType LOST_TODAY = RefusalType.breach("spell-lost-today", "S7", "Lost for the day");
    private static final RefusalType CAST_TODAY = RefusalType.breach("already-cast-today", "S8", "Once a day");

    private Concentration() {}

    static void prepare(Decision decision, Caster caster, Spell spell, boolean reversed) {
        CasterId id = caster.id();
        StudyDay day = StudyDay.of(decision.campaign(), id);
        day.heldSpell().ifPresent(held -> {
            throw decision.refuse(
                    HOLDING, "{} is holding {}, and holds one spell at a time. Cast it or drop it first.", id, held);
        });
        requireOpen(decision, caster, spell.spell(), day);
        Slots.requireReach(decision, id, spell, OUT_OF_REACH);
        boolean retries = caster.is(ScrollRules.CLERIC) && decision.rules().isOn(ScrollRules.CLERIC_RETRIES);
        decision.require(
                retries || !day.broken().contains(spell.spell()),
                LOST_TODAY,
                "{} lost {} today, and has it again after a night's rest. Choose another spell.",
                id,
                spell.spell());
        decision.require(
                caster.is(ScrollRules.CLERIC) || !day.cast().contains(spell.spell()),
                CAST_TODAY,
                "{} has cast {} today, and a magic-user casts each spell once a day. Choose another, or use a casting scroll.",
                id,
                spell.spell());
        Round.requireTurn(decision, id);
        Slots.spend(decision, id, spell.order(), NO_SLOT);
        decision.emit(new SpellPrepared(id, spell.spell(), reversed));
    }

    static void cast(Decision decision, Caster caster, Spell spell, CastSpell command) {
        CasterId id = caster.id();
        boolean reversed = CastSpell.inReverse(decision, spell, command.reversed());
        SpellPrepared held = StudyDay.of(decision.campaign(), id).held();
        if (held != null && held.spell().equals(spell.spell())) {
            Slots.requireReach(decision, id, spell, OUT_OF_REACH);
            Round.requireTurn(decision, id);
            reversed = command.reversed() == null ? held.reversed() : reversed;
        } else {
            decision.require(
                    Boolean.TRUE.equals(command.prepare()),
                    UNPREPARED,
                    "{} has not prepared {}. Prepare it first.",
                    id,
                    spell.spell());
            prepare(decision, caster, spell, reversed);
            decision.require(
                    !Fight.of(decision.campaign()).isOn(),
                    TAKES_A_ROUND,
                    "In a fight, preparing takes the round. Prepare {} now, and cast it from the next round on.",
                    spell.spell());
        }
        decision.emit(new SpellReleased(id, spell.spell()));
        decision.emit(new SpellCast(id, spell.spell(), reversed));
    }

    /** S6: a spell that is held over a rested dawn takes a slot of the new day. */
    static void holdOverDawn(DawnCame dawn, Decision decision) {
        Campaign campaign = decision.campaign();
        if (!decision.rules().isOn(ScrollRules.HELD_TAKES_NEW_SLOT)) {
            return;
        }
        for (StudyDay day : StudyDay.ALL.all(campaign)) {
            SpellPrepared held = day.held();
            if (held != null && !dawn.unrested().contains(held.caster())) {
                Order order = Rulebook.spell(campaign, held.spell()).order();
                if (Slots.of(campaign, held.caster()).left(order) > 0) {
                    decision.emit(new SlotSpent(held.caster(), order));
                }
            }
        }
    }

    static void loseIfHeld(Decision decision, CasterId caster) {
        StudyDay.of(decision.campaign(), caster)
                .heldSpell()
                .ifPresent(spell -> decision.emit(new ConcentrationBroken(caster, spell, Distraction.OTHER)));
    }

    /** C9: an NPC counts as having studied the scrolls that they hold. */
    private static void requireOpen(Decision decision, Caster caster, SpellId spell, StudyDay day) {
        if (!caster.npc() && !day.studied()) {
            decision.require(
                    false,
                    NOT_STUDIED,
                    "{} has not studied today. Study the scrolls in the morning first.",
                    caster.id());
            return;
        }
        boolean open = day.open().contains(spell)
                || (caster.npc()
                        && Library.spellsOn(Library.inHand(decision.campaign(), caster))
                                .contains(spell));
        decision.require(
                open,
                NOT_OPEN,
                "{} was on no scroll that {} studied today. Have a readable study scroll of it at hand tomorrow.",
                spell,
                caster.id());
    }
}
