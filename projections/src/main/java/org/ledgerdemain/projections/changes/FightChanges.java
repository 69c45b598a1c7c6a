package org.ledgerdemain.projections.changes;

import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.projections.campaign.Release;

/** How the fight differs between two points. */
public final class FightChanges {
    private FightChanges() {}

    public static void compare(Changes changes) {
        Round now = Round.of(changes.after().campaign());
        List<Release> order = Release.order(changes.game(), changes.after());
        if (Round.of(changes.before().campaign()).number() != now.number()) {
            changes.ofTheCampaign(
                    "fight", null, now.isOn() ? "the fight is in round " + now.number() : "the fight is over");
        } else if (!places(Release.order(changes.game(), changes.before())).equals(places(order))) {
            List<CasterId> ready = order.stream().map(Release::caster).toList();
            changes.ofTheCampaign(
                    "fight",
                    null,
                    changes.after().phrase("ready to go off this round: {}", ready.isEmpty() ? "nobody" : ready));
        }
    }

    private static List<List<Object>> places(List<Release> order) {
        return order.stream()
                .map(it -> List.<Object>of(it.caster(), it.side(), it.rank()))
                .toList();
    }
}
