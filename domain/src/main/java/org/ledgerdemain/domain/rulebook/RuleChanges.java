package org.ledgerdemain.domain.rulebook;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Lists;

/**
 * A house rule: the parts of a rulebook that change. What is left out stays.
 *
 * @param spells spells that are new, or that take the place of the one with their id
 * @param retire spells that nobody is to learn from now on
 * @param classes classes that are new, or that take the place of the one with their name
 */
public record RuleChanges(
        @Nullable String title,
        @Nullable String coin,
        @Nullable Map<String, Boolean> options,
        @Nullable Map<String, Integer> numbers,
        @Nullable Map<String, Map<Integer, List<Integer>>> tables,
        @Nullable Map<String, Map<Integer, String>> titles,
        @Nullable List<Spell> spells,
        @Nullable List<SpellId> retire,
        @Nullable Map<String, CasterClass> classes) {

    static final RuleChanges NONE = new RuleChanges(null, null, null, null, null, null, null, null);

    public RuleChanges(
            @Nullable String title,
            @Nullable String coin,
            @Nullable Map<String, Boolean> options,
            @Nullable Map<String, Integer> numbers,
            @Nullable Map<String, Map<Integer, List<Integer>>> tables,
            @Nullable Map<String, Map<Integer, String>> titles,
            @Nullable List<Spell> spells,
            @Nullable List<SpellId> retire) {
        this(title, coin, options, numbers, tables, titles, spells, retire, null);
    }

    public static RuleChanges adding(Spell spell) {
        return new RuleChanges(null, null, null, null, null, null, List.of(spell), null);
    }

    /** The least change that turns one rulebook into the other. A spell that the new one lacks is retired. */
    public static RuleChanges between(Rulebook old, Rulebook wanted) {
        Set<Spell> unchanged = Set.copyOf(old.spells());
        Set<SpellId> kept = wanted.spells().stream().map(Spell::spell).collect(toSet());
        List<Spell> spells = Lists.minus(wanted.spells(), unchanged);
        List<SpellId> retire = old.spells().stream()
                .filter(spell -> !spell.isRetired())
                .map(Spell::spell)
                .filter(id -> !kept.contains(id))
                .toList();
        return new RuleChanges(
                wanted.title().equals(old.title()) ? null : wanted.title(),
                wanted.coin().equals(old.coin()) ? null : wanted.coin(),
                changed(old.options(), wanted.options()),
                changed(old.numbers(), wanted.numbers()),
                changed(old.tables(), wanted.tables()),
                changed(old.titles(), wanted.titles()),
                spells.isEmpty() ? null : spells,
                retire.isEmpty() ? null : retire,
                changed(old.ownClasses(), wanted.ownClasses()));
    }

    private static <V> @Nullable Map<String, V> changed(Map<String, V> old, Map<String, V> wanted) {
        var changed = new TreeMap<>(wanted);
        changed.entrySet().removeIf(entry -> entry.getValue().equals(old.get(entry.getKey())));
        return changed.isEmpty() ? null : changed;
    }
}
