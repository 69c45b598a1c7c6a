package org.ledgerdemain.projections.changes;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.Downtime.AttemptsView;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What differs on one caster's sheet, beyond the figures that a recap sets side by side. */
public final class SheetChanges {
    private final Changes changes;
    private final SeenCampaign seen;
    private final Sheet was;
    private final Sheet now;

    private SheetChanges(Changes changes, CasterId caster) {
        this.changes = changes;
        this.seen = changes.after();
        this.was = Sheet.of(changes.game(), changes.before(), caster);
        this.now = Sheet.of(changes.game(), changes.after(), caster);
    }

    public static void compare(Changes changes) {
        for (CasterId caster : changes.casters()) {
            if (changes.isCasterThroughout(caster)) {
                var sheets = new SheetChanges(changes, caster);
                if (!sheets.was.equals(sheets.now)) {
                    sheets.person();
                    sheets.readiness();
                }
                sheets.learning();
            }
        }
    }

    public Changes changes() {
        return changes;
    }

    public Sheet was() {
        return was;
    }

    public Sheet now() {
        return now;
    }

    private void person() {
        note("name", Sheet::name, () -> "now called " + now.name());
        note(
                "calling",
                it -> Arrays.asList(it.casterClass(), it.lists(), it.church(), it.npc()),
                () -> seen.phrase(
                        "now {} {}, of {}{}",
                        now.npc() ? "an NPC" : "a",
                        now.casterClass(),
                        now.lists(),
                        now.church() == null ? "" : " and " + now.church()));
        note("hidden", Sheet::hidden, () -> now.hidden() ? "hidden from the players" : "known to the players");
        score("Intelligence", Sheet::intelligence);
        score("Wisdom", Sheet::wisdom);
        score("Dexterity", Sheet::dexterity);
        note("adventuring", Sheet::adventuring, () -> now.adventuring() ? "adventuring" : "at home");
        note(
                "master",
                Sheet::master,
                () -> now.master() == null ? "no longer an apprentice" : seen.phrase("apprentice of {}", now.master()));
        withLevel("title", Sheet::title, () -> now.title() == null ? "has no title" : "has the title " + now.title());
    }

    private void readiness() {
        withLevel("slots-today", it -> totals(it.slots()), () -> totals(now.slots()) + " slots today");
        withLevel("slots-a-day", SheetChanges::daily, () -> daily(now) + " slots a day");
        SystemChanges.of(changes.game()).compare(this);
        List<SpellId> memorized = Lists.orNone(now.memorized());
        note(
                "memorized",
                Sheet::memorized,
                () -> seen.phrase("has {} memorized", memorized.isEmpty() ? "nothing" : memorized));
        aside("free-picks", Sheet::freePicks, () -> waiting("free pick", now.freePicks()));
        aside(
                "booked",
                Sheet::booked,
                () -> now.booked() == null ? "free of work" : seen.phrase("busy with {}", now.booked()));
    }

    private void learning() {
        CasterId caster = now.id();
        Knowledge earlier = Knowledge.of(changes.before().campaign(), caster);
        Knowledge later = Knowledge.of(seen.campaign(), caster);
        if (!earlier.equals(later)) {
            later.spells().values().stream()
                    .filter(known -> seen.knowsOf(known.spell())
                            && !known.equals(requireNonNullElse(earlier.spells().get(known.spell()), known)))
                    .forEach(known -> changes.of(
                            caster,
                            new Change(
                                    "learned",
                                    known.spell().value(),
                                    seen.phrase("came by {} otherwise", known.spell()),
                                    false)));
        }
        List<AttemptsView> tried = Downtime.attempts(changes.before(), caster);
        List<AttemptsView> since = Downtime.attempts(seen, caster);
        for (AttemptsView it : Lists.minus(since, tried)) {
            String words = Phrase.count(it.failures(), "failed attempt") + " at " + it.name() + " ("
                    + Phrase.signed(it.bonus()) + " to the next" + (it.barred() ? ", and barred)" : ")");
            changes.of(caster, new Change("attempts", it.spell().value(), words, false));
        }
        tried.stream()
                .filter(old -> since.stream().noneMatch(it -> it.spell().equals(old.spell())))
                .forEach(old -> changes.of(
                        caster,
                        new Change(
                                "attempts",
                                old.spell().value(),
                                "no failed attempt at " + old.name(),
                                Knowledge.knows(seen.campaign(), caster, old.spell()))));
    }

    private void score(String name, Function<Sheet, Integer> score) {
        note("scores", score::apply, () -> name + " " + score.apply(was) + " to " + score.apply(now));
    }

    public void note(String what, Function<Sheet, @Nullable Object> part, Supplier<String> words) {
        add(what, part, words, false);
    }

    public void aside(String what, Function<Sheet, @Nullable Object> part, Supplier<String> words) {
        add(what, part, words, true);
    }

    /** For what a new level brings with it. */
    public void withLevel(String what, Function<Sheet, @Nullable Object> part, Supplier<String> words) {
        add(what, part, words, was.level() != now.level());
    }

    private void add(String what, Function<Sheet, @Nullable Object> part, Supplier<String> words, boolean aside) {
        if (!Objects.equals(part.apply(was), part.apply(now))) {
            changes.of(now.id(), new Change(what, null, words.get(), aside));
        }
    }

    public String waiting(String thing, @Nullable List<Order> orders) {
        return Lists.orNone(orders).isEmpty()
                ? "no " + thing + " waiting"
                : seen.phrase(
                        "a {} of {} {} waiting", thing, changes.game().system().orderWord(), Lists.orNone(orders));
    }

    private static String daily(Sheet sheet) {
        return totals(requireNonNullElse(sheet.slotsAtDawn(), sheet.slots()));
    }

    private static String totals(List<Sheet.SlotsOfOrder> slots) {
        int highest = slots.stream().mapToInt(it -> it.order().value()).max().orElse(0);
        return highest == 0
                ? "no"
                : IntStream.rangeClosed(1, highest)
                        .mapToObj(order -> String.valueOf(slots.stream()
                                .filter(it -> it.order().value() == order)
                                .mapToInt(Sheet.SlotsOfOrder::total)
                                .sum()))
                        .collect(joining(" / "));
    }
}
