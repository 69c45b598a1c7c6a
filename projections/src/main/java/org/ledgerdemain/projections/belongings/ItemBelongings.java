package org.ledgerdemain.projections.belongings;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.custody.Fate;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.items.ItemCustodyCommand.DestroyItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.GiveItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.HideItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LendItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LoseItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.RecoverItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.StealItem;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.items.SetCharges;
import org.ledgerdemain.domain.items.UseItem;
import org.ledgerdemain.projections.casters.Tag;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.items.Items.ListItems;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.table.Link;

/** Magic items on their page, and on a sheet. */
public final class ItemBelongings {
    private static final CustodyLinks CUSTODY = new CustodyLinks(
            Map.of(
                    Handover.GIVEN,
                    GiveItem.class,
                    Handover.LENT,
                    LendItem.class,
                    Handover.STOLEN,
                    StealItem.class,
                    Handover.HIDDEN,
                    HideItem.class,
                    Handover.LOST,
                    LoseItem.class,
                    Handover.RECOVERED,
                    RecoverItem.class,
                    Handover.DESTROYED,
                    DestroyItem.class),
            "item");

    private ItemBelongings() {}

    public static Page<Belonging> described(QueryContext context, @Nullable String caster, Paging paging) {
        return context.ask(new ListItems(caster, paging)).map(item -> describe(context.seen(), item));
    }

    public static Belonging describe(SeenCampaign seen, ItemView item) {
        return new Belonging(item.id(), item.owner(), item.name(), tags(item), details(seen, item), links(seen, item));
    }

    private static List<Tag> tags(ItemView item) {
        var tags = new ArrayList<Tag>();
        if (item.charges() != null) {
            tags.add(new Tag(Phrase.count(item.charges(), "charge"), item.charges() == 0));
        }
        if (item.status() != Fate.KEPT) {
            tags.add(new Tag(Phrase.code(item.status()), true));
        }
        if (item.hidden()) {
            tags.add(new Tag("hidden from players", false));
        }
        return tags;
    }

    private static String details(SeenCampaign seen, ItemView item) {
        List<String> spells = item.spells().stream()
                .map(spell -> seen.phrase("{}", spell)
                        + item.costs().stream()
                                .filter(cost -> cost.spell().equals(spell))
                                .map(cost -> " (" + Phrase.count(cost.charges(), "charge") + ")")
                                .collect(joining()))
                .toList();
        return (item.kind() == ItemKind.OTHER ? "A magic item" : "A " + Phrase.code(item.kind()))
                + (spells.isEmpty() ? "" : seen.phrase(" of {}", spells))
                + (item.level() == null ? "" : ", at level " + item.level()) + "."
                + (item.duration() == null
                        ? ""
                        : " Duration: " + item.duration().value() + ".")
                + (item.charges() != null && !item.chargesKnown() ? " The players do not know its charges." : "")
                + (item.place() == null ? "" : " Hidden: " + item.place() + ".")
                + (item.holder() == null || item.holder().equals(item.owner())
                        ? ""
                        : seen.phrase(" Held by {}.", item.holder()))
                + (item.description() == null ? "" : " " + item.description());
    }

    private static List<Link> links(SeenCampaign seen, ItemView item) {
        var links = new ArrayList<Link>();
        if (item.kind() != ItemKind.BOOK
                && item.holder() != null
                && seen.runs(item.holder())
                && Person.find(seen.campaign(), new CasterId(item.holder().value()))
                        .filter(Person::isAlive)
                        .isPresent()) {
            links.add(
                    Link.to(UseItem.class, "Use").with("caster", item.holder()).with("item", item.id()));
        }
        links.addAll(CUSTODY.of(seen, item.id(), item.keeping()));
        if (seen.audience().reader().isGm() && item.kind().takesCharges()) {
            links.add(Link.to(SetCharges.class, "Charges")
                    .with("item", item.id())
                    .with("charges", item.charges())
                    .with("chargesKnown", item.chargesKnown()));
        }
        return links;
    }
}
