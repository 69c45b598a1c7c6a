package org.ledgerdemain.projections.scrolls;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.scrolls.BeginScribing;
import org.ledgerdemain.domain.scrolls.Fight;
import org.ledgerdemain.projections.campaign.SystemFights;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.table.Link;
import org.ledgerdemain.projections.table.SystemTable;

/** What goes off first in a round, and the work that the downtime page offers. */
public final class ScrollTable extends ScrollExtension implements SystemFights, SystemTable {
    @Override
    public Map<CasterId, Ready> ready(SeenCampaign seen) {
        return Fight.of(seen.campaign()).releaseOrder(seen.campaign(), seen::sees).stream()
                .map(it -> Map.entry(
                        it.caster(),
                        new Ready(
                                seen.ifKnown(it.held()),
                                it.scrolls().stream()
                                        .filter(seen::sees)
                                        .map(Id.class::cast)
                                        .toList())))
                .filter(it ->
                        it.getValue().held() != null || !it.getValue().scrolls().isEmpty())
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public List<Link> downtime() {
        return List.of(Link.to(BeginScribing.class, "Scribe a scroll"));
    }
}
