package org.ledgerdemain.domain.scrolls;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.ProjectId;

/** The id of a scroll. A scroll that is being written has the id of its project. */
@Scalar
public record ScrollId(String value) implements Id, Worded {
    public ScrollId {
        Ids.check(value);
    }

    ProjectId asProject() {
        return new ProjectId(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return Scroll.ALL.has(campaign, this) || asProject().existsIn(campaign);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return Scroll.ALL.find(campaign, this).stream()
                .flatMap(scroll -> scroll.keeping().concerns(campaign));
    }

    @Override
    public String inWords(Campaign campaign) {
        return Scroll.ALL
                .find(campaign, this)
                .map(scroll -> scroll.writing().inWords(campaign))
                .orElse(value);
    }

    @Internal
    @Override
    public boolean isMadeIn(Campaign campaign) {
        return Scroll.ALL.has(campaign, this);
    }

    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return Scroll.ALL.find(campaign, this).stream()
                .flatMap(scroll -> Stream.concat(
                        scroll.writing().spellsInTitle().stream(),
                        Stream.ofNullable(scroll.custody().owner())));
    }

    @Internal
    @Override
    public boolean isInPublicView() {
        return false;
    }
}
