package org.ledgerdemain.domain.goblins;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookRecorded;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G12: records a captured book or scroll, with its holder and its spells. */
@Named("RecordBook")
@Proposable
public record RecordBook(@Nullable BookId book, String name, PartyId holder, List<SpellId> spells)
        implements GoblinCommand, MakingCommand {
    public RecordBook {
        Check.label("name", name);
        Check.size("spells", spells, 1, Limits.LIST_ITEMS);
        Check.distinct("spells", spells);
    }

    @Override
    public void decide(Decision decision) {
        spells.forEach(spell -> Spell.named(decision, spell));
        decision.emit(new BookRecorded(decision.claim(book), name, holder.known(decision), spells));
    }

    @Override
    public @Nullable Id madeId() {
        return book;
    }

    @Override
    public String idHint() {
        return Ids.slug(name, "book");
    }

    @Override
    public boolean isNamed() {
        return true;
    }

    @Override
    public RecordBook withId(String id) {
        return new RecordBook(new BookId(id), name, holder, spells);
    }
}
