package org.ledgerdemain.projections.casters;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.Page;
import org.ledgerdemain.projections.Paging;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.Totalled;
import org.ledgerdemain.projections.View;
import org.ledgerdemain.projections.rows.Row;
import org.ledgerdemain.projections.rows.Shelf;
import org.ledgerdemain.projections.story.Wording;

/** The spells that a caster knows, by order. Whether each can be cast is asked of the rules when it is read. */
public record SpellsOf(String caster, Paging paging)
        implements View<Totalled<SpellsOf.KnownSpell, SpellsOf.SpellTotals>> {
    /**
     * A known spell.
     *
     * @param rule the rule behind {@code whyNot}
     * @param dormant C7: beyond the caster's reach
     */
    public record KnownSpell(
            SpellId id,
            String name,
            Order order,
            @Nullable String description,
            boolean reversible,
            boolean castable,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String whyNot,

            @Nullable String rule,
            boolean dormant,
            @Nullable Learned learned) {}

    /** How and when a spell was learned. It is left out where that is a secret. */
    public record Learned(Learning how, int entry, int day, int hour, String words) {}

    /** Over all pages. */
    public record SpellTotals(int known, long castable) {}

    public static Shelf<Knowledge.Known> shelf(CasterId caster) {
        return Shelf.ofState("spells:" + caster.value(), Knowledge.Known.class, campaign -> rows(campaign, caster));
    }

    public static Stream<Row<Knowledge.Known>> rows(Campaign campaign, CasterId caster) {
        var place = new AtomicLong();
        return Knowledge.of(campaign, caster).spells().values().stream()
                .map(known -> new Row<>(place.incrementAndGet(), known));
    }

    @Override
    public Totalled<KnownSpell, SpellTotals> read(Reading reading) {
        CasterId id = reading.caster(caster);
        Comparator<Spell> byOrder =
                Comparator.comparing(Spell::order).thenComparing(spell -> Phrase.searchable(spell.name()));
        List<Knowledge.Known> known = reading.rows()
                .all(shelf(id))
                .filter(it -> reading.seen().knowsOf(it.spell()))
                .sorted(Comparator.comparing(it -> Rulebook.spell(reading.campaign(), it.spell()), byOrder))
                .toList();
        Map<SpellId, Optional<Refusal>> objections = known.stream()
                .collect(toMap(
                        Knowledge.Known::spell,
                        it -> reading.game()
                                .decide(reading.campaign(), CastSpell.now(id, it.spell()))
                                .objection()));
        Page<Knowledge.Known> page = paging.of(known);
        List<KnownSpell> items = page.items().stream()
                .map(it -> item(reading, id, it, objections.getOrDefault(it.spell(), Optional.empty())))
                .toList();
        return new Totalled<>(
                new Page<>(items, page.nextAfter()),
                new SpellTotals(
                        known.size(),
                        objections.values().stream().filter(Optional::isEmpty).count()));
    }

    private static KnownSpell item(
            Reading reading, CasterId caster, Knowledge.Known known, Optional<Refusal> objection) {
        Spell spell = Rulebook.spell(reading.campaign(), known.spell());
        return new KnownSpell(
                spell.spell(),
                spell.name(),
                spell.order(),
                spell.description(),
                spell.isReversible(),
                objection.isEmpty(),
                objection.map(Refusal::detail).orElse(null),
                objection.map(it -> it.type().rule()).orElse(null),
                !Slots.of(reading.campaign(), caster).reaches(spell.order()),
                learned(reading, caster, known));
    }

    private static @Nullable Learned learned(Reading reading, CasterId caster, Knowledge.Known known) {
        Beat beat = reading.vantage()
                .timeline()
                .firstBeatWhere(campaign -> Knowledge.knows(campaign, caster, known.spell()));
        int learning = beat.events().indexOf(new SpellLearned(caster, known.spell(), known.how()));
        return reading.audience().reader().isGm()
                        || reading.audience().passes(beat.secrecy().ofEvents().get(learning))
                ? new Learned(
                        known.how(),
                        beat.entry().number(),
                        known.at().day(),
                        known.at().hour(),
                        Phrase.of(reading.campaign(), "Learned {} on {}.", Wording.learning(known.how()), known.at()))
                : null;
    }
}
