package org.ledgerdemain.domain.goblins;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.BookedAssistant;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;

/** G6 to G13: the price, the time and the modifier of one attempt. The command, its quotes and the planner all ask here. */
final class ResearchTerms {
    private static final RefusalType OFF_LISTS = RefusalType.breach("not-on-lists", "G6", "Not on the caster's lists");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "G6", "Beyond the caster's reach");
    private static final RefusalType SIMILAR_UNKNOWN =
            RefusalType.breach("similar-spell-not-known", "G8", "The similar spell is not known");

    private final Campaign campaign;
    private final Rulebook rules;
    private final Caster caster;
    private final Spell spell;
    private final Optional<Spell> similar;
    private final BeginResearch command;

    private ResearchTerms(Decision decision, BeginResearch command) {
        this.campaign = decision.campaign();
        this.rules = decision.rules();
        this.command = command;
        this.caster = decision.find(Caster.ALL, command.caster());
        this.spell = Spell.toLearn(decision, command.spell());
        this.similar = Lists.orNone(command.similarTo()).stream()
                .map(id -> Spell.named(decision, id))
                .max(Comparator.comparing(Spell::order));
    }

    static Work of(Decision decision, BeginResearch command) {
        var terms = new ResearchTerms(decision, command);
        Knowledge.requireUnknown(decision, command.caster(), command.spell());
        Knowledge.requireOnLists(decision, terms.caster, terms.spell, OFF_LISTS);
        Slots.requireReach(decision, command.caster(), terms.spell, OUT_OF_REACH);
        Lists.orNone(command.similarTo())
                .forEach(id -> Knowledge.requireKnown(decision, command.caster(), id, SIMILAR_UNKNOWN));
        var unassisted = new Receipt(terms.price(), terms.time(), List.of());
        List<BookedAssistant> assistants = Lists.orNone(command.assistants()).stream()
                .map(asked -> Assistance.engage(decision, terms.caster, terms.spell, unassisted.hours(), asked))
                .toList();
        return new Work(
                Research.KIND,
                command.spell(),
                new Receipt(unassisted.price(), unassisted.time(), terms.roll(assistants)),
                assistants);
    }

    private List<Term> price() {
        return lines(
                rules.number(GoblinRules.PRICE_PER_ORDER),
                rules.number(GoblinRules.SIMILAR_PRICE),
                rules.number(GoblinRules.LEAST_PRICE),
                price -> command.chosenPace().price(new Coins(price)).value());
    }

    private List<Term> time() {
        return lines(
                hours(GoblinRules.DAYS_PER_ORDER),
                hours(GoblinRules.SIMILAR_DAYS),
                hours(GoblinRules.LEAST_DAYS),
                time -> command.chosenPace()
                        .time(new Hours(Math.toIntExact(time)))
                        .value());
    }

    /** Price and time are worked out alike: the base (G7), the similar spell and the floor (G8), then the pace (G9). */
    private List<Term> lines(long perOrder, long perSimilarOrder, long least, LongUnaryOperator paced) {
        long base = perOrder * spell.order().value();
        long reduced = base - perSimilarOrder * similarOrder();
        long floored = Math.max(least, reduced);
        return Stream.of(
                        new Term("G7", "base", base, bestList()),
                        new Term("G8", "similar-spell", reduced - base, similarId()),
                        Term.of("G8", "floor", floored - reduced),
                        new Term(
                                "G9",
                                "pace",
                                paced.applyAsLong(floored) - floored,
                                command.chosenPace().spelling()))
                .filter(term -> term.value() != 0 || term.what().equals("base"))
                .toList();
    }

    private List<Term> roll(List<BookedAssistant> assistants) {
        Optional<SpellBook> captured = SpellBook.heldWith(campaign, caster.id(), spell.spell());
        Optional<Item> scroll =
                Item.scrollWith(campaign, caster.id(), spell.spell()).filter(any -> captured.isEmpty());
        boolean book = captured.isPresent() || scroll.isPresent() || Boolean.TRUE.equals(command.book());
        Stream<Term> own = Stream.of(
                new Term("G10", "ability", adjustment(bestList()), bestList()),
                Term.of(
                        "G10",
                        "order",
                        (long) -rules.number(GoblinRules.PENALTY_PER_ORDER)
                                * spell.order().value()),
                new Term(
                        "G8",
                        "similar-spell",
                        (long) rules.number(GoblinRules.SIMILAR_BONUS) * similarOrder(),
                        similarId()),
                Term.of(
                        "G11",
                        "failed-attempts",
                        Attempts.of(campaign, caster.id(), spell.spell()).bonus()),
                new Term(
                        "G12",
                        scroll.isPresent() ? "scroll" : "book",
                        book ? rules.number(GoblinRules.BOOK_BONUS) : 0,
                        captured.<Id>map(SpellBook::id)
                                .or(() -> scroll.map(Item::id))
                                .map(Id::value)
                                .orElse(null)));
        return Stream.concat(own.filter(term -> term.value() != 0), Assistance.terms(rules, assistants).stream())
                .toList();
    }

    /** G10: of the caster's lists that the spell is on, the one with the better adjustment. The money goes there too. */
    private String bestList() {
        List<String> shared = Lists.shared(spell.lists(), caster.lists());
        return (shared.isEmpty() ? spell.lists() : shared)
                .stream().max(Comparator.comparingInt(this::adjustment)).orElseThrow();
    }

    private int adjustment(String list) {
        return GoblinRules.adjustment(
                rules,
                GoblinRules.ARCANE.contains(list)
                        ? caster.scores().intelligence()
                        : caster.scores().wisdom());
    }

    private int similarOrder() {
        return similar.map(it -> it.order().value()).orElse(0);
    }

    private @Nullable String similarId() {
        return similar.map(it -> it.spell().value()).orElse(null);
    }

    private long hours(RuleNumber days) {
        return Hours.ofDays(rules.number(days)).value();
    }
}
