package org.ledgerdemain.domain.goblins;

import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G12: a captured book counts by itself in its holder's research. One that is lost names its last holder. */
public record SpellBook(BookId id, String name, PartyId holder, List<SpellId> spells, boolean lost) {
    public static final Register<BookId, SpellBook> ALL = Register.of("book");

    /** A book is never lent or hidden, so its holder owns it. */
    public Keeping keeping() {
        Keeping held = Keeping.of(holder, null);
        return lost ? held.after(Handover.LOST, null, null) : held;
    }

    static Optional<SpellBook> heldWith(Campaign campaign, CasterId caster, SpellId spell) {
        return ALL.all(campaign).stream()
                .filter(book -> book.keeping().isHeldBy(caster) && book.spells.contains(spell))
                .findFirst();
    }
}
