package org.ledgerdemain.domain.goblins;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;

/** The id of a captured spell book. */
@Scalar
public record BookId(String value) implements Id, Worded {
    public BookId {
        Ids.check(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return SpellBook.ALL.has(campaign, this);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return SpellBook.ALL.find(campaign, this).stream()
                .flatMap(book -> book.keeping().concerns(campaign).distinct());
    }

    @Override
    public String inWords(Campaign campaign) {
        return SpellBook.ALL.find(campaign, this).map(SpellBook::name).orElse(value);
    }

    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return SpellBook.ALL.find(campaign, this).<Id>map(SpellBook::holder).stream();
    }
}
