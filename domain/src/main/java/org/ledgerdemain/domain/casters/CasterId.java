package org.ledgerdemain.domain.casters;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;

/** The id of a caster, a member or a fund. They share one set of ids with contacts. */
@Scalar
public record CasterId(String value) implements Id, Worded {

    public CasterId {
        Ids.check(value);
    }

    public PartyId asParty() {
        return new PartyId(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return asParty().existsIn(campaign);
    }

    @Override
    public String inWords(Campaign campaign) {
        return asParty().inWords(campaign);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return Stream.of(this);
    }

    @Internal
    @Override
    public boolean isMadeIn(Campaign campaign) {
        return PurseHolder.find(campaign, this).isPresent();
    }

    @Internal
    @Override
    public Stream<CasterId> binds(Campaign campaign) {
        return Stream.of(this);
    }
}
