package org.ledgerdemain.projections.goblins;

import org.ledgerdemain.domain.goblins.SpellBook;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** Captured books, as a reader sees them. */
public final class Books {
    private Books() {}

    public static SpellBook asSeen(SeenCampaign seen, SpellBook book) {
        return new SpellBook(book.id(), book.name(), book.holder(), seen.known(book.spells()), book.lost());
    }

    public static void compare(Changes changes) {
        changes.among(SpellBook.ALL, SpellBook::id, Books::asSeen).forEach(book -> {
            SpellBook now = book.now();
            if (now == null) {
                changes.of(book, "book", changes.before().phrase("no longer has {}", book.id()));
            } else {
                String where = now.lost() ? "{}, last with {}, is lost" : "{} is with {}";
                String contents =
                        book.differsIn(SpellBook::spells) ? changes.after().phrase(", and holds {}", now.spells()) : "";
                changes.of(book, "book", changes.after().phrase(where, now.id(), now.holder()) + contents);
            }
        });
    }
}
