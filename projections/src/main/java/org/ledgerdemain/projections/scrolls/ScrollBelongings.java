package org.ledgerdemain.projections.scrolls;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.scrolls.BeginCopying;
import org.ledgerdemain.domain.scrolls.BeginDeciphering;
import org.ledgerdemain.domain.scrolls.CustodyCommand;
import org.ledgerdemain.domain.scrolls.PlaceScroll;
import org.ledgerdemain.domain.scrolls.ReadScroll;
import org.ledgerdemain.domain.scrolls.ScrollKind;
import org.ledgerdemain.domain.scrolls.ScrollRules;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.projections.belongings.Belonging;
import org.ledgerdemain.projections.belongings.SystemBelongings;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.csv.CsvTable;
import org.ledgerdemain.projections.csv.SystemCsv;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.scrolls.Scrolls.ListScrolls;
import org.ledgerdemain.projections.scrolls.Scrolls.ScrollView;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Wording;
import org.ledgerdemain.projections.table.Link;

/** Scrolls on their page, on a sheet and as a table. */
public final class ScrollBelongings extends ScrollExtension implements SystemBelongings<ScrollView>, SystemCsv {
    @Override
    public Kind<ScrollView> kind() {
        return new Kind<>("scrolls", "Scrolls", ScrollView.class, PlaceScroll.class);
    }

    @Override
    public ListScrolls list(@Nullable String caster, Paging paging) {
        return new ListScrolls(caster, paging);
    }

    @Override
    public Belonging describe(SeenCampaign seen, ScrollView scroll) {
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
                scroll.title(),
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
                + " " + Wording.spaced(ScrollSentences.inWords(scroll.protection())) + ".";
    }

    private static List<Link> links(SeenCampaign seen, ScrollView scroll) {
        boolean atHand = scroll.holder() != null || scroll.place() != null;
        boolean withOwner = scroll.holder() != null && scroll.holder().equals(scroll.owner());
        boolean keeps = !isGone(scroll) && seen.runs(scroll.place() == null ? scroll.holder() : scroll.owner());
        boolean gm = seen.audience().reader().isGm();
        var links = new ArrayList<Link>();
        BiConsumer<Boolean, Link.ToForm> offer = (offered, form) -> {
            if (offered) {
                links.add(form.with("scroll", scroll.id()));
            }
        };
        offer.accept(keeps && atHand, Link.to(CustodyCommand.GiveScroll.class, "Give"));
        offer.accept(keeps && atHand, Link.to(CustodyCommand.LendScroll.class, "Lend"));
        offer.accept(keeps && atHand, Link.to(CustodyCommand.HideScroll.class, "Hide"));
        offer.accept(keeps && !withOwner, Link.to(CustodyCommand.RecoverScroll.class, "Recover"));
        offer.accept(keeps && atHand, Link.to(CustodyCommand.ProtectScroll.class, "Protect"));
        offer.accept(keeps && atHand && gm, Link.to(CustodyCommand.DamageScroll.class, "Damage"));
        offer.accept(keeps && atHand && gm, Link.to(CustodyCommand.StealScroll.class, "Steal"));
        offer.accept(keeps && atHand && gm, Link.to(CustodyCommand.LoseScroll.class, "Lose"));
        if (scroll.kind() == ScrollKind.STUDY) {
            links.add(Link.to(BeginCopying.class, atHand ? "Copy" : "Replace")
                    .with("original", scroll.id())
                    .with("caster", scroll.owner()));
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
