package org.ledgerdemain.projections.goblins;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.goblins.SpellBook;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.changes.SheetChanges;
import org.ledgerdemain.projections.changes.SystemChanges;

/** What has become of memory, free picks and captured books between two points. */
public final class GoblinChanges extends GoblinExtension implements SystemChanges {
    @Override
    public Set<String> causesOfCasting() {
        return Set.of("memorized");
    }

    @Override
    public void compare(SheetChanges sheets) {
        Sheet now = sheets.now();
        List<SpellId> memorized = Lists.orNone(now.memorized());
        sheets.withLevel(
                "memory",
                Sheet::memory,
                () -> "can memorize " + Phrase.count(requireNonNullElse(now.memory(), 0), "spell"));
        sheets.note(
                "memorized",
                Sheet::memorized,
                () -> sheets.changes().after().phrase("has {} memorized", memorized.isEmpty() ? "nothing" : memorized));
        sheets.aside("free-picks", Sheet::freePicks, () -> sheets.waiting("free pick", now.freePicks()));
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
