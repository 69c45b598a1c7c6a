package org.ledgerdemain.domain.casting;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;

/** The id of an effect. */
@Scalar
public record EffectId(String value) implements Id, Worded {
    public EffectId {
        Ids.check(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return Effect.ALL.has(campaign, this);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Effect.ALL
                .find(campaign, this)
                .map(effect -> effect.start().title(campaign))
                .orElse(value);
    }

    /** With whose it is, such as "Ilsa's Light". */
    @Internal
    public String withItsCaster(Campaign campaign) {
        return concerns(campaign)
                        .map(caster -> caster.inWords(campaign) + "'s ")
                        .findFirst()
                        .orElse("")
                + inWords(campaign);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return Effect.ALL.find(campaign, this).map(effect -> effect.start().caster()).stream();
    }

    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return Stream.concat(
                concerns(campaign),
                Effect.ALL.find(campaign, this).map(effect -> effect.start().spell()).stream());
    }
}
