package org.ledgerdemain.web.forms;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Fund;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.clock.Note;
import org.ledgerdemain.domain.clock.NoteId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.QueuedId;
import org.ledgerdemain.domain.downtime.QueuedWork;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.UseItem;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.projections.campaign.CampaignViews.ListContacts;
import org.ledgerdemain.projections.choices.SpellField;
import org.ledgerdemain.projections.choices.SystemChoices;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.story.Wording;

/**
 * What the pickers offer this reader. They only spare searching: the rules still decide.
 *
 * @param past whether the form is for an old entry, when what is over now may still have been open
 * @param search the words that spells are looked for by, once someone is searching
 */
public record Choices(
        QueryContext context, boolean past, @Nullable String search) {
    public Choices(QueryContext context, boolean past) {
        this(context, past, null);
    }

    Labels labels() {
        return Labels.of(context.game());
    }

    public List<Field.Choice> holders(Set<PurseHolder.Kind> kinds, boolean onlyOwn) {
        return PurseHolder.all(context.campaign())
                .filter(it -> kinds.contains(it.kind())
                        && context.sees(it.id())
                        && (!onlyOwn || it instanceof Fund || context.seen().runs(it.id())))
                .sorted(Comparator.comparing(it -> !it.isAlive()))
                .map(it -> new Field.Choice(it.id().value(), it.name(), groupOf(it)))
                .toList();
    }

    private static String groupOf(PurseHolder holder) {
        if (!holder.isAlive()) {
            return "Dead or retired";
        }
        return holder.npc() ? "NPCs" : Wording.spaced(Phrase.code(holder.kind())) + "s";
    }

    public List<Field.Choice> parties() {
        Stream<Field.Choice> contacts = context.ask(new ListContacts(Paging.WIDEST)).items().stream()
                .map(it -> new Field.Choice(it.id().value(), it.name(), "Contacts"));
        return Stream.concat(holders(Set.of(PurseHolder.Kind.values()), false).stream(), contacts)
                .toList();
    }

    /** The spells that are chosen, and those that fit the field and the search. A match in the name comes first. */
    List<Spell> spells(SpellField field, Set<String> chosen) {
        SystemChoices system = SystemChoices.of(context.game());
        Predicate<String> wanted = search == null || search.isBlank() ? text -> true : Wording.having(search);
        return Rulebook.of(context.campaign()).spells().stream()
                .filter(spell -> chosen.contains(spell.spell().value())
                        || (wanted.test(spell.name() + " " + nameOf(spell.order()) + " "
                                        + requireNonNullElse(spell.description(), ""))
                                && ((past && field.caster() != null)
                                        ? (field.isKnown(spell) || field.isListed(spell))
                                        : system.fits(field, spell))))
                .collect(Collectors.partitioningBy(spell -> !wanted.test(spell.name())))
                .values()
                .stream()
                .flatMap(matches -> matches.stream()
                        .sorted(Comparator.comparing(Spell::order)
                                .thenComparing(Spell::name, String.CASE_INSENSITIVE_ORDER)))
                .toList();
    }

    String nameOf(Order order) {
        return order.isCantrip()
                ? "Cantrip"
                : Wording.spaced(context.game().system().orderWord()) + " " + order.value();
    }

    SpellField spellField(Class<?> record, String key, FormData beside) {
        Optional<Caster> caster = Optional.of(beside.get("caster"))
                .filter(Ids::isWellFormed)
                .map(CasterId::new)
                .filter(context::sees)
                .flatMap(id -> Caster.ALL.find(context.campaign(), id))
                .filter(any -> record != UseItem.class);
        return new SpellField(context, record, key, caster.orElse(null), beside::get);
    }

    List<Field.Choice> things(Class<?> kind) {
        Campaign campaign = context.campaign();
        if (kind == DebtId.class) {
            return offer(
                    Debt.ALL,
                    Debt::id,
                    debt -> Phrase.of(
                            campaign,
                            "{} owes {} {} (from {})",
                            debt.debtor(),
                            debt.creditor(),
                            debt.outstanding(),
                            debt.since()));
        }
        if (kind == ProjectId.class) {
            return offer(
                    Project.ALL,
                    Project::id,
                    project ->
                            Phrase.of(campaign, "{}: {} (from {})", project.caster(), project.id(), project.begun()));
        }
        if (kind == QueuedId.class) {
            return offer(
                    QueuedWork.ALL, QueuedWork::id, work -> Phrase.of(campaign, "{}: {}", work.caster(), work.id()));
        }
        if (kind == NoteId.class) {
            return offer(Note.ALL, Note::id, note -> note.id().inWords(campaign));
        }
        if (kind == EffectId.class) {
            return offer(
                    Effect.ALL,
                    Effect::id,
                    effect -> Phrase.of(campaign, "{} (from {})", effect.id().withItsCaster(campaign), effect.since()));
        }
        if (kind == ItemId.class) {
            return offer(
                    Item.ALL,
                    Item::id,
                    item -> Phrase.of(
                            campaign,
                            "{}: {}",
                            requireNonNullElse(
                                    context.seen().ifKnown(item.keeping().owner()), "Nobody's"),
                            item.id()));
        }
        return SystemChoices.of(context.game()).things(context, kind).stream()
                .map(thing -> new Field.Choice(thing.getKey().value(), thing.getValue(), ""))
                .toList();
    }

    static List<Field.Choice> codes(Stream<String> codes) {
        return codes.map(code -> new Field.Choice(code, Wording.spaced(code), ""))
                .toList();
    }

    private <K extends Id, V> List<Field.Choice> offer(
            Register<K, V> register, Function<V, K> id, Function<V, String> words) {
        Collection<V> things = past ? register.all(context.campaign()) : register.open(context.campaign());
        return things.stream()
                .filter(thing -> context.sees(id.apply(thing)))
                .map(thing -> new Field.Choice(id.apply(thing).value(), words.apply(thing), ""))
                .toList();
    }
}
