package org.ledgerdemain.domain.vancian;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.VancianEvent.FreeSpellsOffered;

/** V5: the room that is left in a caster's book. */
@Internal
public final class BookRoom {
    static final Register<CasterId, SlotCounts> FREE = Register.startingAt("free-spells", SlotCounts.NONE);

    private static final RefusalType NO_BOOK =
            RefusalType.impossible("keeps-no-book", "V5", "The caster keeps no book");
    private static final RefusalType OFF_LIST = RefusalType.breach("not-on-lists", "V5", "Not on the caster's lists");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "V5", "Beyond the caster's reach");
    private static final RefusalType FULL = RefusalType.breach("book-full", "V5", "No blank in the book");

    private BookRoom() {}

    /** A spell that is being learned from a mentor, or copied, has taken its blank already. */
    public static SlotCounts of(Campaign campaign, Caster caster) {
        if (!OwnBook.isNeededBy(campaign, caster)) {
            return SlotCounts.NONE;
        }
        SlotCounts slots = Slots.of(campaign, caster.id()).granted();
        return less(
                campaign,
                slots,
                Stream.concat(
                                Knowledge.of(campaign, caster.id()).spells().keySet().stream(),
                                BookWork.underWay(campaign, caster.id()))
                        .distinct());
    }

    /** An order once for each free spell that waits. */
    public static List<Order> freePicks(Campaign campaign, Caster caster) {
        SlotCounts free = less(
                campaign,
                FREE.get(campaign, caster.id()),
                Knowledge.of(campaign, caster.id()).spells().values().stream()
                        .filter(known -> known.how() == Learning.FREE_PICK || known.how() == Learning.OPENING_BALANCE)
                        .map(Knowledge.Known::spell));
        SlotCounts room = isLimited(campaign)
                ? of(campaign, caster)
                : Slots.of(campaign, caster.id()).granted();
        return free.orders().stream()
                .flatMap(order -> Collections.nCopies(Math.min(free.of(order), room.of(order)), order).stream())
                .toList();
    }

    static void offerFreeSpells(Decision decision, CasterId caster) {
        SlotCounts blanks = of(decision.campaign(), Caster.ALL.get(decision.campaign(), caster));
        if (!blanks.equals(SlotCounts.NONE)) {
            decision.emit(new FreeSpellsOffered(caster, blanks));
        }
    }

    /** The spell that a command would put into a blank. */
    static Spell requireRoom(Decision decision, Caster caster, SpellId id) {
        Spell spell = Spell.toLearn(decision, id);
        decision.require(
                OwnBook.isNeededBy(decision.campaign(), caster),
                NO_BOOK,
                "{} needs no spell book, and has the common spells of their list already. Research or grant any other.",
                caster.id());
        Knowledge.requireUnknown(decision, caster.id(), id);
        Knowledge.requireOnLists(decision, caster, spell, OFF_LIST);
        Slots.requireReach(decision, caster.id(), spell, OUT_OF_REACH);
        decision.require(
                !isLimited(decision.campaign())
                        || of(decision.campaign(), caster).of(spell.order()) > 0,
                FULL,
                "{}'s book has no blank of order {}. Research {}, or wait for a level that brings one.",
                caster.id(),
                spell.order(),
                id);
        return spell;
    }

    private static boolean isLimited(Campaign campaign) {
        return Rulebook.of(campaign).isOn(VancianRules.BOOK_IS_LIMITED);
    }

    private static SlotCounts less(Campaign campaign, SlotCounts room, Stream<SpellId> spells) {
        SlotCounts taken = Copy.counts(
                campaign, spells.map(spell -> new Copy(spell, false)).toList());
        return SlotCounts.each(order -> Math.max(0, room.of(order) - taken.of(order)));
    }
}
