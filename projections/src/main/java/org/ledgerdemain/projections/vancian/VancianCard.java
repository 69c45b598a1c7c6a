package org.ledgerdemain.projections.vancian;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.BeginCopying;
import org.ledgerdemain.domain.vancian.BeginCrafting;
import org.ledgerdemain.domain.vancian.BeginRewriting;
import org.ledgerdemain.domain.vancian.BookRoom;
import org.ledgerdemain.domain.vancian.Copy;
import org.ledgerdemain.domain.vancian.LearnFreeSpell;
import org.ledgerdemain.domain.vancian.LearnFromMentor;
import org.ledgerdemain.domain.vancian.MemorizeSpells;
import org.ledgerdemain.domain.vancian.Memory;
import org.ledgerdemain.domain.vancian.OwnBook;
import org.ledgerdemain.domain.vancian.RollAttempt;
import org.ledgerdemain.domain.vancian.Sources;
import org.ledgerdemain.domain.vancian.Writings;
import org.ledgerdemain.projections.casters.KnownSpells;
import org.ledgerdemain.projections.table.Action;
import org.ledgerdemain.projections.table.CardContext;
import org.ledgerdemain.projections.table.Link;
import org.ledgerdemain.projections.table.Section;
import org.ledgerdemain.projections.table.SystemCard;

/** Each memorized copy, and the ways to fill the slots and the book. */
public final class VancianCard extends VancianExtension implements SystemCard {
    /** Beyond these, the form has the rest. */
    private static final int MOST_PICKS = 24;

    /** A copy that is cast keeps its place. */
    @Override
    public List<Action> taps(CardContext card) {
        if (card.sheet().npc()) {
            return SystemCard.super.taps(card);
        }
        Memory memory = Memory.of(card.context().campaign(), card.caster());
        var cast = new ArrayList<>(Lists.less(memory.held(), memory.left()));
        var taps = new ArrayList<Action>();
        for (Copy copy : known(card, memory.held())) {
            Spell spell = Rulebook.spell(card.context().campaign(), copy.spell());
            String words = card.context().words(copy);
            // It says which way, lest a tap that has waited take the other copy.
            Boolean way = (spell.isReversible() || copy.reversed()) ? copy.reversed() : null;
            String id = "cast-" + (taps.size() + 1) + "-" + card.caster().value() + "-"
                    + copy.spell().value();
            taps.add(Action.of(card.context(), id, "Cast " + words, commandFor(card, copy.spell(), way))
                    .saying(words)
                    .on(spell)
                    .spentIf(cast.remove(copy)));
        }
        return taps;
    }

    @Override
    public boolean reversesWhenCasting(CardContext card) {
        return !OwnBook.isNeededBy(card.context().campaign(), caster(card));
    }

    @Override
    public List<Section> aboveSpells(CardContext card) {
        return card.sheet().npc()
                ? List.of()
                : Stream.of(freeSpells(card), lostBook(card), memorizing(card))
                        .flatMap(Optional::stream)
                        .toList();
    }

    @Override
    public List<Section> belowSpells(CardContext card) {
        List<ItemId> unread = Writings.unread(card.context().campaign(), caster(card)).stream()
                .map(Item::id)
                .filter(card.context()::sees)
                .toList();
        return unread.isEmpty()
                ? List.of()
                : List.of(card.section(
                        Section.Kind.HINT,
                        "unread",
                        card.context().seen().phrase("Read Magic would open {}.", unread)));
    }

    @Override
    public List<Link> links(CardContext card) {
        Campaign campaign = card.context().campaign();
        Caster caster = caster(card);
        var links = new ArrayList<Link>();
        if (Memory.of(campaign, card.caster()).stage() == Memory.Stage.CHANGEABLE) {
            links.add(choose(card, "Change spells"));
        }
        links.addAll(SystemCard.super.links(card));
        if (!caster.adventuring() && !caster.npc()) {
            if (Lists.orNone(card.sheet().freePicks()).isEmpty()
                    && !BookRoom.of(campaign, caster).equals(SlotCounts.NONE)) {
                links.add(card.form(LearnFromMentor.class, "Learn from a mentor"));
            }
            Writings.toCopyFrom(campaign, caster).stream()
                    .map(Item::id)
                    .filter(card.context()::sees)
                    .forEach(item -> links.add(card.form(
                                    BeginCopying.class,
                                    "Copy from " + card.context().words(item))
                            .with("item", item)));
            if (BeginCrafting.isOpenTo(Rulebook.of(campaign), caster.level())) {
                links.add(new Link.ToPlanner("Make an item", BeginCrafting.class, card.caster()));
            }
        }
        return links;
    }

    @Override
    public Optional<RollingCommand> roll(ProjectId project) {
        return Optional.of(new RollAttempt(project, null));
    }

    /** The lowest order first, with a tap for each spell. */
    private static Optional<Section> freeSpells(CardContext card) {
        List<Order> picks = Lists.orNone(card.sheet().freePicks());
        return picks.stream()
                .findFirst()
                .map(order -> card.section(
                                Section.Kind.PROMPT,
                                "picks",
                                card.context()
                                        .seen()
                                        .phrase(
                                                "Fill the book: pick {} of order {}.",
                                                Phrase.count(Collections.frequency(picks, order), "spell"),
                                                order))
                        .with(Rulebook.of(card.context().campaign()).spells().stream()
                                .filter(spell -> spell.order().equals(order)
                                        && Knowledge.isOnLists(caster(card), spell)
                                        && card.context().seen().knowsOf(spell.spell()))
                                .sorted(KnownSpells.BY_ORDER)
                                .limit(MOST_PICKS)
                                .map(spell -> card.action(
                                                "pick",
                                                "Learn",
                                                spell,
                                                new LearnFreeSpell(card.caster(), spell.spell()))
                                        .spentIf(card.spells().contains(spell)))
                                .toList())
                        .linking(card.form(LearnFreeSpell.class, "Pick from all")));
    }

    private static Optional<Section> lostBook(CardContext card) {
        Campaign campaign = card.context().campaign();
        List<SpellId> lacking = card.context().seen().known(OwnBook.lacking(campaign, caster(card)));
        String words = lacking.size() == card.spells().size()
                ? "The spell book is not at hand."
                : card.context().seen().phrase("No book at hand has {}.", lacking);
        return lacking.isEmpty()
                ? Optional.empty()
                : Optional.of(card.section(Section.Kind.PROMPT, "book", words)
                        .linking(card.form(BeginRewriting.class, "Rewrite it")));
    }

    /** Offered when a rested caster has a slot to fill, and something to fill it with. */
    private static Optional<Section> memorizing(CardContext card) {
        Campaign campaign = card.context().campaign();
        Memory memory = Memory.of(campaign, card.caster());
        List<Spell> offered = card.spells().stream()
                .filter(spell -> Sources.offer(campaign, caster(card), spell.spell()))
                .toList();
        if (memory.stage() != Memory.Stage.RESTED
                || offered.isEmpty()
                || card.sheet().slots().isEmpty()
                || Round.of(campaign).isOn()) {
            return Optional.empty();
        }
        List<Copy> chosen = known(card, memory.chosen());
        Optional<Action> quick = chosen.isEmpty()
                ? oneOfEach(card, offered)
                : Optional.of(card.action("memorize", "Same as yesterday", MemorizeSpells.of(card.caster(), chosen)));
        return Optional.of(card.section(
                        Section.Kind.PROMPT,
                        "memory",
                        memory.left().isEmpty() ? "Nothing is memorized." : "Rested, and may memorize.")
                .with(quick.filter(Action::isPossible).stream().toList())
                .linking(choose(card, "Choose spells")));
    }

    /** For a full book that has a spell to each slot, as a new one does. */
    private static Optional<Action> oneOfEach(CardContext card, List<Spell> offered) {
        return Optional.of(card.action(
                        "memorize",
                        "Memorize one of each",
                        new MemorizeSpells(
                                card.caster(),
                                offered.stream().map(Spell::spell).toList(),
                                null)))
                .filter(any -> Lists.orNone(card.sheet().freePicks()).isEmpty());
    }

    private static Link choose(CardContext card, String text) {
        var last = MemorizeSpells.of(
                card.caster(),
                known(card, Memory.of(card.context().campaign(), card.caster()).chosen()));
        return card.form(MemorizeSpells.class, text)
                .withAll("spells", last.spells())
                .withAll("reversed", Lists.orNone(last.reversed()));
    }

    private static List<Copy> known(CardContext card, List<Copy> copies) {
        return copies.stream()
                .filter(copy -> card.context().seen().knowsOf(copy.spell()))
                .toList();
    }

    private static Caster caster(CardContext card) {
        return Caster.ALL.get(card.context().campaign(), card.caster());
    }
}
