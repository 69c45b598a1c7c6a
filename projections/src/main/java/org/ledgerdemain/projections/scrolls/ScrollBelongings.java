package org.ledgerdemain.projections.scrolls;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.domain.scrolls.BeginCopying;
import org.ledgerdemain.domain.scrolls.BeginDeciphering;
import org.ledgerdemain.domain.scrolls.CustodyCommand;
import org.ledgerdemain.domain.scrolls.PlaceScroll;
import org.ledgerdemain.domain.scrolls.ReadScroll;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.ScrollKind;
import org.ledgerdemain.domain.scrolls.ScrollRules;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.projections.belongings.Belonging;
import org.ledgerdemain.projections.belongings.CustodyLinks;
import org.ledgerdemain.projections.belongings.SystemBelongings;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.csv.CsvTable;
import org.ledgerdemain.projections.csv.SystemCsv;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.scrolls.Scrolls.ListScrolls;
import org.ledgerdemain.projections.scrolls.Scrolls.ScrollView;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Wording;
import org.ledgerdemain.projections.table.Link;

/** Scrolls on their page, on a sheet and as a table. */
public final class ScrollBelongings extends ScrollExtension implements SystemBelongings<ScrollView>, SystemCsv {
    private static final CustodyLinks CUSTODY = new CustodyLinks(
            Map.of(
                    Handover.GIVEN,
                    CustodyCommand.GiveScroll.class,
                    Handover.LENT,
                    CustodyCommand.LendScroll.class,
                    Handover.STOLEN,
                    CustodyCommand.StealScroll.class,
                    Handover.HIDDEN,
                    CustodyCommand.HideScroll.class,
                    Handover.LOST,
                    CustodyCommand.LoseScroll.class,
                    Handover.RECOVERED,
                    CustodyCommand.RecoverScroll.class),
            "scroll");

    @Override
    public Kind<ScrollView> kind() {
        return new Kind<>("scrolls", "Scrolls", ScrollView.class, PlaceScroll.class);
    }

    @Override
    public ListScrolls list(@Nullable String caster, Paging paging) {
        return new ListScrolls(caster, paging);
    }

    @Override
    public Page<Belonging> described(QueryContext context, @Nullable String caster, Paging paging) {
        Map<ScrollId, String> names = Scrolls.names(context.seen());
        return context.ask(list(caster, paging))
                .map(scroll -> describe(context.seen(), scroll, requireNonNull(names.get(scroll.id()))));
    }

    @Override
    public Belonging describe(SeenCampaign seen, ScrollView scroll) {
        return describe(seen, scroll, scroll.title());
    }

    private static Belonging describe(SeenCampaign seen, ScrollView scroll, String name) {
        var tags = new ArrayList<Tag>();
        if (scroll.status() != ScrollStatus.KEPT) {
            tags.add(new Tag(Phrase.code(scroll.status()), true));
        }
        if (isUnread(scroll)) {
            tags.add(new Tag("unread", false));
        }
        return new Belonging(
                scroll.id(),
                scroll.owner(),
                name,
                tags,
                isGone(scroll) ? "" : details(seen, scroll),
                seen.runs(scroll.holder()) || seen.runs(scroll.owner()) ? links(seen, scroll) : List.of());
    }

    @Override
    public Map<String, CsvTable<?>> tables() {
        return Map.of(
                kind().name(),
                CsvTable.<ScrollView>of((request, paging) -> list(request.caster(), paging))
                        .with("id", it -> it.id())
                        .with("title", it -> it.title())
                        .with("kind", it -> it.kind())
                        .with("class", it -> it.casterClass())
                        .with("church", it -> it.church())
                        .named("spells", it -> it.spells())
                        .named("spoiled", it -> it.spoiled())
                        .with("status", it -> it.status())
                        .named("owner", it -> it.owner())
                        .named("holder", it -> it.holder())
                        .with("place", it -> it.place())
                        .with("protection", it -> it.protection()));
    }

    private static String details(SeenCampaign seen, ScrollView scroll) {
        return seen.phrase("{}.", scroll.spells())
                + (scroll.spoiled().isEmpty() ? "" : seen.phrase(" Spoiled: {}.", scroll.spoiled()))
                + (scroll.place() == null ? "" : " Hidden: " + scroll.place() + ".")
                + (scroll.holder() == null || scroll.holder().equals(scroll.owner())
                        ? ""
                        : seen.phrase(" Held by {}.", scroll.holder()))
                + " " + Wording.spaced(ScrollSentences.inWords(scroll.protection()))
                + scroll.history().stream()
                        .findFirst()
                        .map(first -> seen.phrase("; in play since {}", GameTime.dawnOf(first.day())))
                        .orElse("")
                + ".";
    }

    private static List<Link> links(SeenCampaign seen, ScrollView scroll) {
        Keeping keeping = seen.keeping(
                scroll.id(), Scroll.ALL.get(seen.campaign(), scroll.id()).keeping());
        boolean atHand = keeping.isAtHand();
        boolean keeps = atHand && seen.runs(keeping.keeper().orElse(null));
        var links = new ArrayList<>(CUSTODY.of(seen, scroll.id(), keeping));
        BiConsumer<Boolean, Link.ToForm> offer = (offered, form) -> {
            if (offered) {
                links.add(form.with("scroll", scroll.id()));
            }
        };
        offer.accept(keeps, Link.to(CustodyCommand.ProtectScroll.class, "Protect"));
        offer.accept(keeps && seen.audience().reader().isGm(), Link.to(CustodyCommand.DamageScroll.class, "Damage"));
        if (scroll.kind() == ScrollKind.STUDY) {
            if (!isUnread(scroll)) {
                links.add(Link.to(BeginCopying.class, atHand ? "Copy" : "Replace")
                        .with("original", scroll.id())
                        .with("caster", scroll.owner()));
            }
            Class<? extends Command> way =
                    scroll.casterClass().equals(ScrollRules.CLERIC) ? BeginDeciphering.class : ReadScroll.class;
            offer.accept(
                    isUnread(scroll) && !isGone(scroll),
                    Link.to(way, "Learn to read it").with("caster", scroll.holder()));
        }
        return links;
    }

    private static boolean isUnread(ScrollView scroll) {
        return Boolean.FALSE.equals(scroll.readable());
    }

    private static boolean isGone(ScrollView scroll) {
        return scroll.status() == ScrollStatus.DESTROYED || scroll.status() == ScrollStatus.USED;
    }
}
