package org.ledgerdemain.domain.casters;

import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;

/** The id of a party to a debt or a payment: a caster, a member, a fund or a contact. */
@Scalar
public record PartyId(String value) implements Id, Worded {

    public PartyId {
        Ids.check(value);
    }

    /** The caster whom this id names, if it names one. */
    public Optional<CasterId> caster(Campaign campaign) {
        return Optional.of(new CasterId(value)).filter(id -> Caster.ALL.has(campaign, id));
    }

    /** The caster, member or fund whom this id names, unless it names a contact. */
    public Optional<CasterId> purse(Campaign campaign) {
        return PurseHolder.find(campaign, new CasterId(value)).map(PurseHolder::id);
    }

    /** Refuses unless the party exists. */
    public PartyId known(Decision decision) {
        if (!existsIn(decision.campaign())) {
            throw decision.unknown(this);
        }
        return this;
    }

    /** Refuses unless the party exists and can act (C8). */
    public PartyId acting(Decision decision) {
        purse(decision.campaign()).ifPresent(id -> PurseHolder.acting(decision, id));
        return known(decision);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return purse(campaign).isPresent() || Contact.ALL.has(campaign, this);
    }

    @Override
    public String inWords(Campaign campaign) {
        return PurseHolder.find(campaign, new CasterId(value))
                .map(PurseHolder::name)
                .or(() -> Contact.ALL.find(campaign, this).map(Contact::name))
                .orElse(value);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return purse(campaign).stream();
    }

    @Override
    public String kind() {
        return "caster or contact";
    }
}
