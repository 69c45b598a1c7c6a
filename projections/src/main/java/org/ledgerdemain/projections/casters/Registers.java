package org.ledgerdemain.projections.casters;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.goblins.SpellBook;
import org.ledgerdemain.domain.rulebook.Inventions;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.goblins.Books;

/** The short lists that need no read model of their own. */
public final class Registers {
    /** A spell of the rulebook. */
    public record ListedSpell(
            SpellId id,
            String name,
            Order order,
            List<String> lists,
            @Nullable String family,
            @Nullable String description,
            boolean common,
            boolean reversible,
            boolean retired,
            @Nullable CasterId inventor) {}

    private Registers() {}

    public static View<Page<ListedSpell>> spells(Paging paging) {
        return reading -> paging.of(Rulebook.of(reading.campaign()).spells().stream()
                .map(it -> new ListedSpell(
                        it.spell(),
                        it.name(),
                        it.order(),
                        it.lists(),
                        it.family(),
                        it.description(),
                        it.isCommon(),
                        it.isReversible(),
                        it.isRetired(),
                        reading.seen()
                                .ifKnown(Inventions.inventorOf(reading.campaign(), it.spell())
                                        .orElse(null))))
                .toList());
    }

    public static View<Page<Contact>> contacts(Paging paging) {
        return reading -> paging.of(Contact.ALL.all(reading.campaign()).stream()
                .filter(contact -> reading.sees(contact.id()))
                .toList());
    }

    public static View<Page<SpellBook>> books(Paging paging) {
        return reading -> paging.of(SpellBook.ALL.all(reading.campaign()).stream()
                .filter(book -> reading.sees(book.id()))
                .map(book -> Books.asSeen(reading.seen(), book))
                .toList());
    }
}
