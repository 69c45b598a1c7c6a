package org.ledgerdemain.projections.scrolls;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.Custody;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.domain.scrolls.Writing;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.changes.Changed;
import org.ledgerdemain.projections.changes.Changes;
import org.ledgerdemain.projections.changes.SheetChanges;
import org.ledgerdemain.projections.changes.SystemChanges;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What has become of study, of each scroll and of the fight between two points. */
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
                .forEach(scroll -> changes.of(scroll, keepers(scroll), "scroll", words(changes, scroll)));
        new ScrollTable().compare(changes);
    }

    /** From the custody that the reader sees, or a theft would be told under the thief's name. */
    private static Stream<CasterId> keepers(Changed<ScrollId, Scroll> scroll) {
        return Stream.concat(Stream.ofNullable(scroll.was()), Stream.ofNullable(scroll.now()))
                .flatMap(it -> Stream.concat(
                        Stream.ofNullable(it.custody().owner()),
                        Stream.ofNullable(it.custody().holder())))
                .map(party -> new CasterId(party.value()));
    }

    private static String words(Changes changes, Changed<ScrollId, Scroll> scroll) {
        SeenCampaign seen = changes.after();
        Scroll was = scroll.was();
        Scroll now = scroll.now();
        if (now == null) {
            return changes.before().phrase("no longer has {}", scroll.id());
        }
        boolean withItsOwner = now.status() == ScrollStatus.KEPT
                && now.custody().holder() != null
                && now.custody().holder().equals(now.custody().owner());
        if (was == null) {
            return withItsOwner
                    ? seen.phrase("has {}", now.id())
                    : seen.phrase("{} is new, and {}", now.id(), whereabouts(seen, now));
        }
        var states = new ArrayList<String>();
        if (scroll.differsIn(it -> it.custody().owner())) {
            states.add(seen.phrase(
                    "belongs to {}", requireNonNullElse(now.custody().owner(), "nobody")));
        }
        if (scroll.differsIn(Scroll::status)
                || (scroll.differsIn(Scroll::custody) && (states.isEmpty() || !withItsOwner))) {
            states.add(whereabouts(seen, now));
        }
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

    private static String whereabouts(SeenCampaign seen, Scroll scroll) {
        Custody custody = scroll.custody();
        String where = custody.place() != null
                ? "hidden (" + custody.place() + ")"
                : custody.holder() != null ? seen.phrase("with {}", custody.holder()) : "";
        return switch (scroll.status()) {
            case KEPT -> "is " + (where.isEmpty() ? "not at hand" : where);
            case STOLEN -> "is stolen" + (where.isEmpty() ? "" : ", and " + where);
            case LOST -> "is lost";
            case DESTROYED -> "is destroyed";
            case USED -> "is used up";
        };
    }

    private static List<SpellId> spoiled(Scroll scroll) {
        return Lists.minus(scroll.writing().spells(), scroll.spells());
    }
}
