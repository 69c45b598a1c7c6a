package org.ledgerdemain.projections.scrolls;

import java.util.List;
import java.util.Optional;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.scrolls.BeginScribing;
import org.ledgerdemain.domain.scrolls.Fight;
import org.ledgerdemain.domain.scrolls.FightCommand;
import org.ledgerdemain.projections.campaign.SystemFights;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.table.Action;
import org.ledgerdemain.projections.table.Link;
import org.ledgerdemain.projections.table.SystemTable;

/** The fight as a reader sees it, and the table's other controls. */
public final class ScrollTable extends ScrollExtension implements SystemFights, SystemTable {
    @Override
    public Optional<Integer> round(Campaign campaign) {
        return Optional.of(Fight.of(campaign)).filter(Fight::isOn).map(Fight::round);
    }

    @Override
    public List<Release> releaseOrder(SeenCampaign seen) {
        return Fight.of(seen.campaign()).releaseOrder(seen.campaign(), seen::sees).stream()
                .map(it -> new Release(
                        it.caster(),
                        it.side() == Fight.Side.PARTY ? Side.PARTY : Side.FOES,
                        it.rank(),
                        it.dexterity(),
                        seen.ifKnown(it.held()),
                        it.scrolls().stream()
                                .filter(seen::sees)
                                .map(Id.class::cast)
                                .toList()))
                .filter(it -> it.held() != null || !it.scrolls().isEmpty())
                .toList();
    }

    @Override
    public List<Action> toolbar(QueryContext context) {
        return List.of(Action.of(context, "fight", "Begin a fight", new FightCommand.BeginFight(null)));
    }

    @Override
    public List<Action> inAFight(QueryContext context) {
        return List.of(
                Action.of(context, "next-round", "Next round", new FightCommand.NextRound()),
                Action.of(context, "end-fight", "End the fight", new FightCommand.EndFight()));
    }

    @Override
    public List<Link> downtime() {
        return List.of(Link.to(BeginScribing.class, "Scribe a scroll"));
    }

    void compare(Changes changes) {
        Fight was = Fight.of(changes.before().campaign());
        Fight now = Fight.of(changes.after().campaign());
        if (was.round() != now.round()) {
            changes.ofTheCampaign(
                    "fight", null, now.isOn() ? "the fight is in round " + now.round() : "the fight is over");
        } else if (!order(changes.before()).equals(order(changes.after()))) {
            List<CasterId> ready =
                    releaseOrder(changes.after()).stream().map(Release::caster).toList();
            changes.ofTheCampaign(
                    "fight",
                    null,
                    changes.after().phrase("ready to go off this round: {}", ready.isEmpty() ? "nobody" : ready));
        }
    }

    private List<List<Object>> order(SeenCampaign seen) {
        return releaseOrder(seen).stream()
                .map(it -> List.<Object>of(it.caster(), it.side(), it.rank()))
                .toList();
    }
}
