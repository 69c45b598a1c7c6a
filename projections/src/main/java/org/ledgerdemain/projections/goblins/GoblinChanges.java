package org.ledgerdemain.projections.goblins;

import static java.util.Objects.requireNonNullElse;

import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.goblins.SpellBook;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.changes.SheetChanges;
import org.ledgerdemain.projections.changes.SystemChanges;

/** What has become of memory and captured books between two points. */
public final class GoblinChanges extends GoblinExtension implements SystemChanges {

    @Override
    public void compare(SheetChanges sheets) {
        Sheet now = sheets.now();

        sheets.withLevel(
                "memory",
                Sheet::memory,
                () -> "can memorize " + Phrase.count(requireNonNullElse(now.memory(), 0), "spell"));
    }

    @Override
    public void compare(Changes changes) {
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
