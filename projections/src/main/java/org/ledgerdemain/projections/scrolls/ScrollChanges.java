package org.ledgerdemain.projections.scrolls;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.Writing;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.changes.Changed;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.changes.CustodyChanges;
import org.ledgerdemain.projections.changes.SheetChanges;
import org.ledgerdemain.projections.changes.SystemChanges;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What has become of study and of each scroll between two points. */
public final class ScrollChanges extends ScrollExtension implements SystemChanges {
    @Override
    public Set<String> causesOfCasting() {
        return Set.of("held", "studied");
    }

    @Override
    public void compare(SheetChanges sheets) {
        Sheet now = sheets.now();
        sheets.note(
                "held",
                Sheet::held,
                () -> now.held() == null
                        ? sheets.changes()
                                .before()
                                .phrase(
                                        "no longer holds {}",
                                        requireNonNull(sheets.was().held()))
                        : sheets.changes().after().phrase("holds {}", now.held()));
        sheets.note(
                "studied",
                Sheet::studied,
                () -> Boolean.TRUE.equals(now.studied()) ? "has studied today" : "has not studied today");
        sheets.aside("gifts", Sheet::giftsWaiting, () -> sheets.waiting("gift scroll", now.giftsWaiting()));
    }

    @Override
    public void compare(Changes changes) {
        changes.among(Scroll.ALL, Scroll::id, Scrolls::asSeen)
                .forEach(scroll -> changes.of(
                        scroll, CustodyChanges.keepers(scroll, Scroll::keeping), "scroll", words(changes, scroll)));
    }

    private static String words(Changes changes, Changed<ScrollId, Scroll> scroll) {
        SeenCampaign seen = changes.after();
        Scroll was = scroll.was();
        Scroll now = scroll.now();
        if (now == null) {
            return changes.before().phrase("no longer has {}", scroll.id());
        }
        if (was == null) {
            return CustodyChanges.ofANewThing(seen, now.id(), now.keeping());
        }
        var states = new ArrayList<>(CustodyChanges.between(seen, was.keeping(), now.keeping()));
        if (scroll.differsIn(Scroll::writing)) {
            Writing writing = now.writing();
            states.add(seen.phrase(
                    "is written with {}{}",
                    writing.spells(),
                    writing.church() == null ? "" : " for " + writing.church()));
        }
        if (scroll.differsIn(ScrollChanges::spoiled)) {
            states.add(spoiled(now).isEmpty() ? "is unspoiled" : seen.phrase("has {} spoiled", spoiled(now)));
        }
        if (scroll.differsIn(Scroll::protection)) {
            states.add("is " + ScrollSentences.inWords(now.protection()));
        }
        if (scroll.differsIn(Scroll::readers)) {
            states.add(seen.phrase("has been read by {}", now.readers().isEmpty() ? "nobody" : now.readers()));
        }
        return seen.phrase("{} {}", now.id(), states);
    }

    private static List<SpellId> spoiled(Scroll scroll) {
        return Lists.minus(scroll.writing().spells(), scroll.spells());
    }
}
