package org.ledgerdemain.domain.downtime;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;

/** The id of work in a queue. It is spelled as that of the project which comes of it. */
@Scalar
public record QueuedId(String value) implements Id, Worded {
    public QueuedId {
        Ids.check(value);
    }

    public ProjectId asProject() {
        return new ProjectId(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return QueuedWork.ALL.has(campaign, this);
    }

    @Override
    public String inWords(Campaign campaign) {
        return QueuedWork.ALL
                .find(campaign, this)
                .map(work -> work.command().inWords(campaign))
                .orElse(value);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return QueuedWork.ALL.find(campaign, this).map(QueuedWork::caster).stream();
    }

    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return QueuedWork.ALL.find(campaign, this).stream()
                .flatMap(work -> Mentions.direct(work.command()).stream()
                        .filter(id -> !id.equals(work.command().madeId())));
    }

    @Internal
    @Override
    public Stream<CasterId> binds(Campaign campaign) {
        return concerns(campaign);
    }

    @Override
    public String kind() {
        return "queued-work";
    }
}
