package org.ledgerdemain.projections.scrolls;

import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.scrolls.Fight;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** The fight, as a reader sees it. */
public final class Fights {
    private Fights() {}

    public static List<Fight.Release> releaseOrder(SeenCampaign seen) {
        return Fight.of(seen.campaign()).releaseOrder(seen.campaign(), seen::sees).stream()
                .map(it -> new Fight.Release(
                        it.caster(),
                        it.side(),
                        it.rank(),
                        it.dexterity(),
                        seen.ifKnown(it.held()),
                        it.scrolls().stream().filter(seen::sees).toList()))
                .filter(it -> it.held() != null || !it.scrolls().isEmpty())
                .toList();
    }

    public static void compare(Changes changes) {
        Fight was = Fight.of(changes.before().campaign());
        Fight now = Fight.of(changes.after().campaign());
        if (was.round() != now.round()) {
            changes.ofTheCampaign(
                    "fight", null, now.isOn() ? "the fight is in round " + now.round() : "the fight is over");
        } else if (!order(changes.before()).equals(order(changes.after()))) {
            List<CasterId> ready = releaseOrder(changes.after()).stream()
                    .map(Fight.Release::caster)
                    .toList();
            changes.ofTheCampaign(
                    "fight",
                    null,
                    changes.after().phrase("ready to go off this round: {}", ready.isEmpty() ? "nobody" : ready));
        }
    }

    private static List<List<Object>> order(SeenCampaign seen) {
        return releaseOrder(seen).stream()
                .map(it -> List.<Object>of(it.caster(), it.side(), it.rank()))
                .toList();
    }
}
