package org.ledgerdemain.domain.downtime;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;

/** The id of a downtime project. Work that waits in a queue has it taken already. */
@Scalar
public record ProjectId(String value) implements Id, Worded {

    public ProjectId {
        Ids.check(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return isMadeIn(campaign)
                || QueuedWork.ALL
                        .find(campaign, new QueuedId(value))
                        .filter(QueuedWork::waits)
                        .isPresent();
    }

    @Internal
    @Override
    public boolean isMadeIn(Campaign campaign) {
        return Project.ALL.has(campaign, this);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Project.ALL
                .find(campaign, this)
                .map(project -> project.work().inWords(campaign))
                .orElse(value);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return Project.ownerOf(campaign, this).stream();
    }

    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return Project.ALL.find(campaign, this).stream()
                .flatMap(project -> Stream.of(project.caster(), project.work().subject()));
    }

    @Internal
    @Override
    public Stream<CasterId> binds(Campaign campaign) {
        return Project.ALL.find(campaign, this).stream()
                .flatMap(project -> Stream.concat(
                        Stream.of(project.caster()),
                        project.work().assistants().stream().map(BookedAssistant::caster)));
    }
}
