package org.ledgerdemain.domain.goblins;

import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G12: a captured book counts by itself in its holder's research. One that is lost names its last holder. */
public record SpellBook(BookId id, String name, PartyId holder, List<SpellId> spells, boolean lost) {
    public static final Register<BookId, SpellBook> ALL = Register.of("book");

    static Optional<SpellBook> heldWith(Campaign campaign, CasterId caster, SpellId spell) {
        return ALL.all(campaign).stream()
                .filter(book -> !book.lost && book.holder.equals(caster.asParty()) && book.spells.contains(spell))
                .findFirst();
    }
}
