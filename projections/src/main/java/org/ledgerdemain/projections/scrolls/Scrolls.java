package org.ledgerdemain.projections.scrolls;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.Custody;
import org.ledgerdemain.domain.scrolls.Protection;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.ScrollKind;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.domain.scrolls.Writing;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.LineRow;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Figure;

/** The scrolls of the campaign, or those that one caster owns or holds, oldest first. */
public record Scrolls(@Nullable String caster, Paging paging) implements View<Page<Scrolls.ScrollView>> {
    /**
     * A scroll with its history.
     *
     * @param spells those that are still legible
     * @param readable for one caster's list, whether they can read this study scroll
     */
    public record ScrollView(
            ScrollId id,
            String title,
            ScrollKind kind,
            String casterClass,
            @Nullable String church,
            List<SpellId> spells,
            List<SpellId> spoiled,
            ScrollStatus status,
            @Nullable PartyId owner,
            @Nullable PartyId holder,
            @Nullable String place,
            Protection protection,
            @Nullable Boolean readable,
            List<Line> history) {}

    public static final Shelf<Scroll> SHELF = Shelf.ofState(
            "scrolls",
            Scroll.class,
            campaign -> Scroll.ALL.all(campaign).stream().map(scroll -> row(campaign, scroll.id())));

    public static Row<Scroll> row(Campaign campaign, ScrollId scroll) {
        return new Row<>(Scroll.ALL.placeOf(campaign, scroll), Scroll.ALL.get(campaign, scroll));
    }

    @Override
    public Page<ScrollView> read(Reading reading) {
        Caster whose = caster == null ? null : Caster.ALL.get(reading.campaign(), reading.caster(caster));
        Stream<Row<Scroll>> rows = reading.rows()
                .after(SHELF, paging.after())
                .filter(row -> reading.sees(row.body().id())
                        && (whose == null
                                || belongsTo(
                                        asSeen(reading.seen(), row.body()).custody(),
                                        whose.id().asParty())));
        return paging.of(rows, scroll -> view(reading, asSeen(reading.seen(), scroll), whose));
    }

    private static boolean belongsTo(Custody custody, PartyId party) {
        return party.equals(custody.owner()) || party.equals(custody.holder());
    }

    /** Without the spells, the people and the hiding place that the reader does not know of. */
    static Scroll asSeen(SeenCampaign seen, Scroll scroll) {
        Author reader = seen.audience().reader();
        Custody custody = scroll.custody();
        // Only the GM and the thief know who has a stolen scroll.
        boolean holderKnown = scroll.status() != ScrollStatus.STOLEN
                || reader.isGm()
                || reader.casters().stream().anyMatch(own -> own.asParty().equals(custody.holder()));
        boolean placeKnown = seen.knowsPlaceOf(scroll.id());
        Writing writing = scroll.writing();
        return new Scroll(
                scroll.id(),
                new Writing(writing.kind(), writing.casterClass(), seen.known(writing.spells()), writing.church()),
                seen.known(scroll.spells()),
                new Custody(
                        seen.ifKnown(custody.owner()),
                        holderKnown ? seen.ifKnown(custody.holder()) : null,
                        placeKnown ? custody.place() : null),
                holderKnown ? scroll.protection() : Protection.NONE,
                scroll.status(),
                scroll.readers().stream().filter(seen::sees).toList());
    }

    private static ScrollView view(Reading reading, Scroll scroll, @Nullable Caster whose) {
        Writing writing = scroll.writing();
        return new ScrollView(
                scroll.id(),
                reading.words(scroll.id()),
                writing.kind(),
                writing.casterClass(),
                writing.church(),
                scroll.spells(),
                Lists.minus(writing.spells(), scroll.spells()),
                scroll.status(),
                scroll.custody().owner(),
                scroll.custody().holder(),
                scroll.custody().place(),
                scroll.protection(),
                (whose == null || writing.kind() != ScrollKind.STUDY) ? null : scroll.isReadableBy(whose),
                LineRow.history(reading, Figure.of(scroll.id())));
    }
}
