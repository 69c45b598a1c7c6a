package org.ledgerdemain.domain.goblins;

import java.util.Set;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.custody.CustodyRules;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookGiven;

/** G12: a book changes hands. Only the GM can give one that was lost. */
@Named("GiveBook")
public record GiveBook(BookId book, PartyId to) implements GoblinCommand {
    @Override
    public void decide(Decision decision) {
        SpellBook given = decision.find(SpellBook.ALL, book);
        CustodyRules.requireOtherOwner(decision, given.keeping(), to, book);
        decision.emit(new BookGiven(book, given.holder(), to));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return SpellBook.ALL
                .find(campaign, book)
                .map(it -> it.keeping().givers(campaign))
                .orElse(Set.of());
    }
}
