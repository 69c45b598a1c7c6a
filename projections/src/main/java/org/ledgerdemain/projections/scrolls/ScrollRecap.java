package org.ledgerdemain.projections.scrolls;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollDamaged;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollDestroyed;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollGiven;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollLost;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollMade;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollRecovered;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollStolen;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollUsed;
import org.ledgerdemain.domain.scrolls.ScrollOrigin;
import org.ledgerdemain.projections.recap.DeedWords;
import org.ledgerdemain.projections.recap.Deeds;
import org.ledgerdemain.projections.recap.Recap;
import org.ledgerdemain.projections.recap.SystemRecap;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** The scrolls that were written, found, spoiled and lost. */
public final class ScrollRecap extends ScrollExtension implements SystemRecap {
    @Override
    public void note(Event event, SeenCampaign before, Deeds deeds) {
        if (event instanceof ScrollMade made) {
            boolean written = made.origin() != ScrollOrigin.GIFT && made.origin() != ScrollOrigin.TREASURE;
            if (made.origin() != ScrollOrigin.RESEARCH) {
                deeds.add(Recap.Topic.WON, made.custody().owner(), written ? "wrote" : "came by", made.scroll());
            }
        } else if (event instanceof ScrollEvent moved) {
            Scroll.ALL
                    .find(before.campaign(), moved.scroll())
                    .ifPresent(scroll -> note(moved, before.keeping(scroll.id(), scroll.keeping()), deeds));
        }
    }

    private static void note(ScrollEvent event, Keeping keeping, Deeds deeds) {
        BiConsumer<Handover, @Nullable PartyId> handed =
                (how, taker) -> DeedWords.ofAHandover(how, event.scroll(), keeping, taker, deeds);
        if (event instanceof ScrollLost || event instanceof ScrollDestroyed) {
            handed.accept(Handover.LOST, null);
        } else if (event instanceof ScrollStolen) {
            handed.accept(Handover.STOLEN, null);
        } else if (event instanceof ScrollUsed) {
            handed.accept(Handover.USED, null);
        } else if (event instanceof ScrollGiven given) {
            handed.accept(Handover.GIVEN, given.to());
        } else if (event instanceof ScrollRecovered recovered) {
            handed.accept(Handover.RECOVERED, recovered.by());
        } else if (event instanceof ScrollDamaged damaged) {
            deeds.add(
                    Recap.Topic.LOST,
                    keeping.keeper().orElse(null),
                    "lost",
                    deeds.end().phrase("{} from {}", damaged.spells(), damaged.scroll()));
        }
    }
}
