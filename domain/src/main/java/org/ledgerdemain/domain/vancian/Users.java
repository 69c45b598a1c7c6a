package org.ledgerdemain.domain.vancian;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.rulebook.CasterClass;
import org.ledgerdemain.domain.rulebook.Spell;

/** V10: who can use which item. */
final class Users {
    private static final RefusalType NO_CASTER =
            RefusalType.breach("item-needs-a-caster", "V10", "Only a caster can use it");
    private static final RefusalType OTHER_KIND =
            RefusalType.breach("item-of-another-kind", "V10", "Magic of the other kind");

    private Users() {}

    static void requireFit(Decision decision, Person user, Item item, @Nullable Spell spell) {
        ItemKind kind = item.design().kind();
        boolean scroll = kind == ItemKind.SCROLL && spell != null;
        if (!(user instanceof Caster caster)) {
            decision.require(
                    !scroll && kind != ItemKind.WAND && kind != ItemKind.STAFF,
                    NO_CASTER,
                    "{} casts no spells, and cannot use a {}. Hand it to a caster.",
                    user.id(),
                    kind);
        } else if (spell != null && (scroll || kind == ItemKind.WAND)) {
            CasterClass.Magic magic = VancianRules.classOf(
                            decision.rules(), caster.calling().casterClass())
                    .magic();
            decision.require(
                    VancianRules.isOfKind(decision.rules(), spell, magic),
                    OTHER_KIND,
                    "{}'s magic is {}, and that of this {} is not. Hand it to a caster of its kind.",
                    caster.id(),
                    magic,
                    kind);
            Writings.requireRead(decision, caster.id(), item);
        }
    }
}
