package org.ledgerdemain.domain.rulebook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Part;

/**
 * The data that a campaign is played by. It is recorded in the campaign's own stream, so an export replays anywhere.
 *
 * @param tables each table's rows, by level or score
 * @param titles each class's titles, by the level from which they hold
 * @param classes by name. Left out where the magic system has fixed classes
 */
public record Rulebook(
        String system,
        String title,
        String coin,
        Map<String, Boolean> options,
        Map<String, Integer> numbers,
        Map<String, Map<Integer, List<Integer>>> tables,
        Map<String, Map<Integer, String>> titles,
        List<Spell> spells,
        @Nullable Map<String, CasterClass> classes) {
    private record InPlay(Rulebook rulebook, Map<SpellId, Spell> index) {}

    private static final Rulebook NONE = new Rulebook("", "", "", Map.of(), Map.of(), Map.of(), Map.of(), List.of());
    private static final Part<InPlay> IN_PLAY = new Part<>("rulebook", new InPlay(NONE, Map.of()));

    public Rulebook {
        classes = classes == null || classes.isEmpty() ? null : classes;
    }

    public Rulebook(
            String system,
            String title,
            String coin,
            Map<String, Boolean> options,
            Map<String, Integer> numbers,
            Map<String, Map<Integer, List<Integer>>> tables,
            Map<String, Map<Integer, String>> titles,
            List<Spell> spells) {
        this(system, title, coin, options, numbers, tables, titles, spells, null);
    }

    public static Rulebook of(Campaign campaign) {
        return IN_PLAY.in(campaign).rulebook();
    }

    /** A spell of the campaign's rulebook, if it has it. */
    public static Optional<Spell> findSpell(Campaign campaign, SpellId id) {
        return Optional.ofNullable(IN_PLAY.in(campaign).index().get(id));
    }

    /** For an id that is known to exist. */
    public static Spell spell(Campaign campaign, SpellId id) {
        return findSpell(campaign, id).orElseThrow();
    }

    /** The campaign without these spells in its rulebook. Whatever still refers to one finds it, but not its words. */
    @Internal
    public static Campaign withoutSpells(Campaign campaign, Predicate<SpellId> unknown) {
        InPlay whole = IN_PLAY.in(campaign);
        Rulebook book = whole.rulebook();
        List<Spell> known = book.spells.stream()
                .filter(spell -> !unknown.test(spell.spell()))
                .toList();
        if (known.size() == book.spells.size()) {
            return campaign;
        }
        var index = new HashMap<>(whole.index());
        index.replaceAll((id, spell) -> unknown.test(id) ? spell.unnamed() : spell);
        var rest = new Rulebook(
                book.system,
                book.title,
                book.coin,
                book.options,
                book.numbers,
                book.tables,
                book.titles,
                known,
                book.classes);
        return IN_PLAY.set(campaign, new InPlay(rest, index));
    }

    /** None, where the magic system has fixed classes. */
    public Map<String, CasterClass> ownClasses() {
        return requireNonNullElse(classes, Map.of());
    }

    public boolean isOn(RuleOption option) {
        return requireNonNull(options.getOrDefault(option.key(), option.byDefault()), option.key());
    }

    public int number(RuleNumber number) {
        return requireNonNull(numbers.getOrDefault(number.key(), number.byDefault()), number.key());
    }

    /** The last row at or under the level or score. Under the first row, every column is 0. */
    public List<Integer> row(RuleTable table, int key) {
        List<Integer> row = lastUpTo(
                        requireNonNull(tables.getOrDefault(table.key(), table.byDefault()), table.key()), key)
                .orElse(List.of());
        return row.size() >= table.columns()
                ? row
                : Stream.concat(row.stream(), Stream.generate(() -> 0))
                        .limit(table.columns())
                        .toList();
    }

    public Optional<String> titleOf(String casterClass, int level) {
        return lastUpTo(titles.getOrDefault(casterClass, Map.of()), level);
    }

    /** This rulebook with the changes made. A table is replaced whole. */
    public Rulebook with(RuleChanges changes) {
        return new Rulebook(
                system,
                requireNonNullElse(changes.title(), title),
                requireNonNullElse(changes.coin(), coin),
                merged(options, changes.options()),
                merged(numbers, changes.numbers()),
                merged(tables, changes.tables()),
                merged(titles, changes.titles()),
                changes.spells() == null && changes.retire() == null ? spells : spellsWith(changes),
                merged(ownClasses(), changes.classes()));
    }

    private List<Spell> spellsWith(RuleChanges changes) {
        var byId = new LinkedHashMap<SpellId, Spell>();
        Stream.concat(spells.stream(), Lists.orNone(changes.spells()).stream())
                .forEach(spell -> byId.put(spell.spell(), spell));
        Lists.orNone(changes.retire()).forEach(id -> byId.computeIfPresent(id, (same, spell) -> spell.asRetired()));
        return List.copyOf(byId.values());
    }

    /** With its index of spells. */
    static Campaign copy(Campaign from, Campaign to) {
        return IN_PLAY.set(to, IN_PLAY.in(from));
    }

    Campaign adoptIn(Campaign campaign) {
        return IN_PLAY.update(
                campaign,
                old -> new InPlay(
                        this,
                        old.rulebook().spells.equals(spells)
                                ? old.index()
                                : spells.stream().collect(Collectors.toUnmodifiableMap(Spell::spell, spell -> spell))));
    }

    private static <V> Optional<V> lastUpTo(Map<Integer, V> rows, int key) {
        return rows.entrySet().stream()
                .filter(row -> row.getKey() <= key)
                .max(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue);
    }

    private static <V> Map<String, V> merged(Map<String, V> old, @Nullable Map<String, V> changed) {
        if (changed == null) {
            return old;
        }
        var merged = new LinkedHashMap<>(old);
        merged.putAll(changed);
        return Collections.unmodifiableMap(merged);
    }
}
