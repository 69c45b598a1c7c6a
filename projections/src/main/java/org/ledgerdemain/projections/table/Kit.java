package org.ledgerdemain.projections.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.casting.EffectCommand.EndEffect;
import org.ledgerdemain.domain.casting.EffectCommand.StartEffect;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemCustodyCommand.GiveItem;
import org.ledgerdemain.domain.items.ItemCustodyCommand.LendItem;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.items.UseItem;
import org.ledgerdemain.domain.rulebook.CommonKeys;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.effects.EffectView;
import org.ledgerdemain.projections.effects.RunningEffects.ListEffects;
import org.ledgerdemain.projections.items.ItemView;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * The part of a card that casters and members both have: what they have running, and what they can do with no spell of their own.
 *
 * @param items the buttons that use one
 * @param more lights, handing things over and, for a caster, being disrupted
 * @param booked the work that they are busy with
 */
public record Kit(
        List<Running> running,
        Section items,
        Section more,
        @Nullable ProjectId booked) {
    /** Beyond these, the list of items has a form for each. */
    private static final int MOST_ITEMS = 12;

    private static final int MOST_RECEIVERS = 12;

    /** An effect, and the button that ends it. The newest is that of the spell which was cast last. */
    public record Running(EffectView effect, Action end, boolean newest) {
        public static List<Running> of(QueryContext context, @Nullable CasterId whose) {
            String place = whose == null ? "strip-end-" : "end-";
            List<EffectView> effects = context.ask(new ListEffects(whose == null ? null : whose.value(), Paging.WIDEST))
                    .items();
            Optional<EffectView> newest = effects.stream()
                    .filter(it -> it.spell() != null)
                    .max(Comparator.comparingInt(it -> Effect.ALL.placeOf(context.campaign(), it.id())));
            return effects.stream()
                    .map(it -> new Running(
                            it,
                            Action.of(
                                            context,
                                            place + it.id().value(),
                                            "End " + it.name() + (it.target() == null ? "" : " on " + it.target()),
                                            new EndEffect(it.id()))
                                    .saying("End"),
                            newest.filter(it::equals).isPresent()))
                    .toList();
        }
    }

    static Kit of(QueryContext context, CasterId whose, List<Action> disruptions) {
        String id = whose.value();
        List<ItemView> held = !context.seen().runs(whose)
                ? List.of()
                : Item.heldBy(context.campaign(), whose).stream()
                        .filter(item -> !item.isABook() && context.seen().holds(whose, item.id(), item.keeping()))
                        .limit(MOST_ITEMS)
                        .map(item -> ItemView.of(context.seen(), item))
                        .toList();
        var rows = new ArrayList<Section>();
        rows.add(Section.of(Section.Kind.ROW, "light-" + id, "Light")
                .with(List.of(
                        light(context, whose, "Torch", CommonKeys.TORCH),
                        light(context, whose, "Lantern", CommonKeys.LANTERN))));
        rows.add(Section.of(Section.Kind.ROW, "disrupt-" + id, "Hit while casting")
                .with(disruptions));
        held.forEach(item ->
                rows.add(Section.of(Section.Kind.ROW, "give-" + item.id().value(), "Give " + item.name() + " to")
                        .with(gifts(context, whose, item))));
        String summary = "Light a torch" + (held.isEmpty() ? "" : " · Give an item")
                + (disruptions.isEmpty() ? "" : " · Disrupted");
        return new Kit(
                Running.of(context, whose),
                Section.of(Section.Kind.ROW, "items-" + id, "Items")
                        .with(held.stream()
                                .flatMap(item -> uses(context, whose, item))
                                .toList()),
                Section.of(Section.Kind.FOLDED, "more-" + id, summary).holding(rows),
                Bookings.of(context.campaign(), whose)
                        .map(Project::id)
                        .filter(context::sees)
                        .orElse(null));
    }

    Stream<Action> actions() {
        return Stream.of(
                        items.everyAction(),
                        more.everyAction(),
                        running.stream().map(Running::end))
                .flatMap(actions -> actions);
    }

    private static Action light(QueryContext context, CasterId whose, String name, RuleNumber turns) {
        return Action.of(
                        context,
                        turns.key() + "-" + whose.value(),
                        "Light a " + name.toLowerCase(Locale.ROOT),
                        new StartEffect(
                                null, name, Rulebook.of(context.campaign()).number(turns), whose, null))
                .saying(name);
    }

    /** One for each spell that the item still holds. */
    private static Stream<Action> uses(QueryContext context, CasterId whose, ItemView item) {
        List<SpellId> spells = item.spells().stream().distinct().toList();
        String count = item.charges() == null ? "" : " (" + item.charges() + ")";
        String id = "use-item-" + item.id().value();
        if (spells.isEmpty()) {
            return Stream.of(Action.of(context, id, "Use " + item.name(), UseItem.of(whose, item.id(), null))
                    .saying(item.name() + count));
        }
        return spells.stream().map(spell -> {
            boolean plain = spells.size() == 1
                    && (item.kind() != ItemKind.SCROLL
                            || spell.equals(Item.ALL
                                    .get(context.campaign(), item.id())
                                    .design()
                                    .calledAfter()));
            String name = item.name() + (plain ? "" : ": " + context.words(spell));
            return Action.of(context, id + "-" + spell.value(), "Use " + name, UseItem.of(whose, item.id(), spell))
                    .saying(name + count);
        });
    }

    private static List<Action> gifts(QueryContext context, CasterId whose, ItemView item) {
        return PurseHolder.all(context.campaign())
                .filter(other ->
                        other.isAlive() && !other.npc() && !other.id().equals(whose) && context.sees(other.id()))
                .limit(MOST_RECEIVERS)
                .map(other -> Action.of(
                                context,
                                "give-" + item.id().value() + "-to-"
                                        + other.id().value(),
                                "Give " + item.name() + " to " + other.name(),
                                handing(whose, item, other.id()))
                        .saying(other.name()))
                .toList();
    }

    /** A borrower hands it on, and its owner stays. */
    private static GameCommand handing(CasterId whose, ItemView item, CasterId to) {
        return whose.asParty().equals(item.owner())
                ? new GiveItem(item.id(), to.asParty())
                : new LendItem(item.id(), to.asParty());
    }
}
