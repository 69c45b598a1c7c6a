package org.ledgerdemain.web.forms;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.goblins.BookId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.casters.Registers;

/**
 * What the pickers offer this reader. They only spare searching: the rules still decide.
 *
 * @param past whether the form is for an old entry, when what is over now may still have been open
 */
public record Choices(Reading reading, boolean past) {
    private static final Set<String> FROM_KNOWN_SPELLS =
            Set.of("MemorizeSpells", "CastSpell", "PrepareSpell", "BeginScribing");
    private static final Set<String> FROM_NEW_SPELLS = Set.of("LearnFreeSpell", "BeginResearch");

    public List<Field.Choice> casters(boolean onlyOwn) {
        Author reader = reading.audience().reader();
        return Caster.ALL.all(reading.campaign()).stream()
                .filter(caster -> reading.sees(caster.id())
                        && (!onlyOwn || reader.isGm() || reader.casters().contains(caster.id())))
                .map(caster -> new Field.Choice(caster.id().value(), caster.name(), caster.npc() ? "NPCs" : "Casters"))
                .toList();
    }

    public List<Field.Choice> parties() {
        Stream<Field.Choice> contacts = Registers.contacts(Paging.WIDEST).read(reading).items().stream()
                .map(it -> new Field.Choice(it.id().value(), it.name(), "Contacts"));
        return Stream.concat(casters(false).stream(), contacts).toList();
    }

    /** The spells that fit this field of this record, for the caster who is chosen beside it. */
    public List<Field.Choice> spells(String record, String key, Typed beside) {
        Campaign campaign = reading.campaign();
        Optional<Caster> caster = Optional.of(beside.get("caster"))
                .filter(id -> Ids.isWellFormed(id))
                .map(CasterId::new)
                .filter(reading::sees)
                .map(id -> Caster.ALL.get(campaign, id));
        Optional<Scroll> scroll = Optional.of(beside.get("scroll"))
                .filter(id -> record.equals("DamageScroll") && Ids.isWellFormed(id))
                .map(ScrollId::new)
                .filter(reading::sees)
                .flatMap(id -> Scroll.ALL.find(campaign, id));
        if (caster.isEmpty() && key.equals("similarTo") && record.equals("BeginResearch")) {
            return List.of();
        }
        String heading = Labels.spaced(reading.game().system().orderWord()) + " ";
        return Rulebook.of(campaign).spells().stream()
                .filter(spell -> beside.all(key).contains(spell.spell().value())
                        || (caster.map(it -> fits(record, key, it, spell)).orElse(true)
                                && scroll.map(it -> it.writing().spells().contains(spell.spell()))
                                        .orElse(true)))
                .sorted(Comparator.comparing(Spell::order).thenComparing(spell -> Phrase.searchable(spell.name())))
                .map(spell -> new Field.Choice(
                        spell.spell().value(),
                        caster.isPresent()
                                ? spell.name()
                                        + (past
                                                        || Slots.of(
                                                                        campaign,
                                                                        caster.get()
                                                                                .id())
                                                                .reaches(spell.order())
                                                ? ""
                                                : " (beyond reach)")
                                : spell.name() + " (" + String.join(", ", spell.lists()) + ")",
                        spell.order().isCantrip()
                                ? "Cantrips"
                                : heading + spell.order().value()))
                .toList();
    }

    List<Field.Choice> things(Class<?> kind) {
        Campaign campaign = reading.campaign();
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
        if (kind == ScrollId.class) {
            // One that is destroyed can still be copied from memory.
            return new Choices(reading, true)
                    .offer(
                            Scroll.ALL,
                            Scroll::id,
                            scroll -> Phrase.of(
                                    campaign,
                                    "{}: {}{}",
                                    requireNonNullElse(
                                            reading.seen()
                                                    .ifKnown(scroll.custody().owner()),
                                            "Nobody's"),
                                    scroll.id(),
                                    scroll.status() == ScrollStatus.KEPT
                                            ? ""
                                            : " (" + Phrase.code(scroll.status()) + ")"));
        }
        return kind != BookId.class
                ? List.of()
                : Registers.books(Paging.WIDEST).read(reading).items().stream()
                        .map(book -> new Field.Choice(book.id().value(), book.name(), ""))
                        .toList();
    }

    static List<Field.Choice> codes(Stream<String> codes) {
        return codes.map(code -> new Field.Choice(code, Labels.spaced(code), ""))
                .toList();
    }

    private boolean fits(String record, String key, Caster caster, Spell spell) {
        boolean known = Knowledge.knows(reading.campaign(), caster.id(), spell.spell());
        boolean listed = !Lists.shared(spell.lists(), caster.lists()).isEmpty();
        if (past) {
            return known || listed;
        }
        if (key.equals("similarTo") || FROM_KNOWN_SPELLS.contains(record)) {
            return (known && !(record.equals("MemorizeSpells") && spell.order().isCantrip()))
                    || (caster.npc() && listed && record.equals("CastSpell"));
        }
        return !FROM_NEW_SPELLS.contains(record)
                || (listed
                        && !known
                        && !spell.isRetired()
                        && (reading.audience().reader().isGm()
                                || Slots.of(reading.campaign(), caster.id()).reaches(spell.order())));
    }

    private <K extends Id, V> List<Field.Choice> offer(
            Register<K, V> register, Function<V, K> id, Function<V, String> words) {
        Collection<V> things = past ? register.all(reading.campaign()) : register.open(reading.campaign());
        return things.stream()
                .filter(thing -> reading.sees(id.apply(thing)))
                .map(thing -> new Field.Choice(id.apply(thing).value(), words.apply(thing), ""))
                .toList();
    }
}
