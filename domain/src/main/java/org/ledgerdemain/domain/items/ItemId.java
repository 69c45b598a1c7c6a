package org.ledgerdemain.domain.items;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;

/** The id of a magic item. */
@Scalar
public record ItemId(String value) implements Id, Worded {
    public ItemId {
        Ids.check(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return Item.ALL.has(campaign, this);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Item.ALL
                .find(campaign, this)
                .map(item -> item.design().inWords(campaign))
                .orElse(value);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return Item.ALL.find(campaign, this).stream()
                .flatMap(item -> item.keeping().concerns(campaign));
    }

    /** A book goes with its owner, as a caster's other spells do. */
    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return Item.ALL.find(campaign, this).stream()
                .flatMap(item -> Stream.concat(
                        item.design().namesakes(),
                        Stream.ofNullable(item.isABook() ? item.keeping().owner() : null)));
    }

    @Internal
    @Override
    public boolean isInPublicView() {
        return false;
    }
}
