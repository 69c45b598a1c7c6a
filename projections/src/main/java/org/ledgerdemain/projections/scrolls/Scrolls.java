package org.ledgerdemain.projections.scrolls;

import java.util.List;
import java.util.Optional;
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
                                        custody(reading, row.body()), whose.id().asParty())));
        return paging.of(rows, scroll -> view(reading, scroll, whose));
    }

    private static boolean belongsTo(Custody custody, PartyId party) {
        return party.equals(custody.owner()) || party.equals(custody.holder());
    }

    /** Only the GM and the thief know where a stolen scroll is. */
    private static Custody custody(Reading reading, Scroll scroll) {
        Author reader = reading.audience().reader();
        boolean thief = reader.casters().stream()
                .anyMatch(own -> own.asParty().equals(scroll.custody().holder()));
        return scroll.status() != ScrollStatus.STOLEN || reader.isGm() || thief
                ? scroll.custody()
                : new Custody(scroll.custody().owner(), null, null);
    }

    private static ScrollView view(Reading reading, Scroll scroll, @Nullable Caster whose) {
        Writing writing = scroll.writing();
        Custody custody = custody(reading, scroll);
        List<Line> history = LineRow.history(reading, Figure.of(scroll.id()));
        // A hiding place is the story of its entry, and as secret as that.
        String place = Optional.ofNullable(custody.place())
                .filter(where -> reading.audience().reader().isGm()
                        || history.stream().anyMatch(line -> line.change().endsWith("The place: " + where + ".")))
                .orElse(null);
        return new ScrollView(
                scroll.id(),
                reading.words(scroll.id()),
                writing.kind(),
                writing.casterClass(),
                writing.church(),
                scroll.spells(),
                Lists.minus(writing.spells(), scroll.spells()),
                scroll.status(),
                custody.owner(),
                custody.holder(),
                place,
                scroll.protection(),
                (whose == null || writing.kind() != ScrollKind.STUDY) ? null : scroll.isReadableBy(whose),
                history);
    }
}
