package org.ledgerdemain.domain.goblins;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookGiven;

/** G12: a book changes hands. */
@Named("GiveBook")
public record GiveBook(BookId book, PartyId to) implements GoblinCommand {
    @Override
    public void decide(Decision decision) {
        PartyId holder = decision.find(SpellBook.ALL, book).holder();
        decision.require(
                !holder.equals(to.known(decision)),
                CasterCommand.ALREADY_SO,
                "{} already holds {}. Name someone else.",
                to,
                book);
        decision.emit(new BookGiven(book, holder, to));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Caster.disposing(campaign, book.concerns(campaign));
    }
}
