package org.ledgerdemain.domain.vancian;

import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.ReadMagic;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.rulebook.CasterClass;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.vancian.VancianEvent.WritingRead;

/** V7: another's book, and an arcane scroll, need read magic once for each reader. */
public final class Writings {
    static final Register<ItemId, List<CasterId>> READERS = Register.startingAt("readers", List.of());

    private static final RefusalType UNREAD = RefusalType.breach("needs-read-magic", "V7", "It has not been read");

    private Writings() {}

    /** Those that the caster holds, and that read magic would open. */
    public static List<Item> unread(Campaign campaign, Caster caster) {
        return Item.heldBy(campaign, caster.id()).stream()
                .filter(item -> isClosedTo(campaign, caster, item))
                .toList();
    }

    /** Those that the caster holds and can copy from. */
    public static List<Item> toCopyFrom(Campaign campaign, Caster caster) {
        return Item.heldBy(campaign, caster.id()).stream()
                .filter(item -> Rulebook.of(campaign).isOn(VancianRules.COPYING)
                        && isWritten(item)
                        && !caster.id().equals(item.design().writer())
                        && !isClosedTo(campaign, caster, item)
                        && OwnBook.isNeededBy(campaign, caster))
                .toList();
    }

    static boolean isWritten(Item item) {
        return item.isABook() || item.design().kind() == ItemKind.SCROLL;
    }

    static void requireRead(Decision decision, CasterId caster, Item item) {
        decision.require(
                !isClosedTo(decision.campaign(), Caster.ALL.get(decision.campaign(), caster), item),
                UNREAD,
                "{} has not read {}. Cast Read Magic while holding it.",
                caster,
                item.id());
    }

    static void readOnCasting(SpellCast cast, Decision decision) {
        if (cast.spell().equals(ReadMagic.SPELL)) {
            Caster.ALL
                    .find(decision.campaign(), cast.caster())
                    .ifPresent(caster -> unread(decision.campaign(), caster)
                            .forEach(item -> decision.emit(new WritingRead(caster.id(), item.id()))));
        }
    }

    /** What comes into a caster's hands while their read magic runs is read too. */
    static void readOnReceiving(Decision decision, ItemId id) {
        Item item = Item.ALL.get(decision.campaign(), id);
        Optional.ofNullable(item.keeping().holder())
                .flatMap(holder -> Caster.ALL.find(decision.campaign(), new CasterId(holder.value())))
                .filter(holder -> ReadMagic.isRunningFor(decision.campaign(), holder.id()))
                .ifPresent(holder -> read(decision, holder, item));
    }

    static void read(Decision decision, Caster caster, Item item) {
        if (isClosedTo(decision.campaign(), caster, item)) {
            decision.emit(new WritingRead(caster.id(), item.id()));
        }
    }

    private static boolean isClosedTo(Campaign campaign, Caster caster, Item item) {
        return isWritten(item)
                && OwnBook.isNeededBy(campaign, caster)
                && !caster.id().equals(item.design().writer())
                && !READERS.get(campaign, item.id()).contains(caster.id())
                && item.spells().stream()
                        .anyMatch(spell -> VancianRules.isOfKind(
                                Rulebook.of(campaign), Rulebook.spell(campaign, spell), CasterClass.Magic.ARCANE));
    }
}
