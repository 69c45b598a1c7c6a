package org.ledgerdemain.domain;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.OrderedPMap;
import org.pcollections.OrderedPSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/** The key to all of a {@link Campaign}'s things of one kind, by id, in the order in which they were made. */
public final class Register<K extends Id, V> {

    /** Open things are listed apart, so that a move of the clock need not visit five years of finished ones. */
    private record Contents<K, V>(PMap<K, V> all, PSet<K> open, PMap<K, Integer> places) {}

    private final Part<Contents<K, V>> part;
    private final Predicate<V> isOpen;
    private final @Nullable V blank;

    private Register(String name, Predicate<V> isOpen, @Nullable V blank, @Nullable BiFunction<V, Boolean, V> dawn) {
        var empty = new Contents<K, V>(OrderedPMap.empty(), OrderedPSet.empty(), HashTreePMap.empty());
        this.part = dawn == null
                ? new Part<>(name, empty)
                : new Part<>(name, empty, (contents, unrested) -> atDawn(contents, unrested, dawn));
        this.isOpen = isOpen;
        this.blank = blank;
    }

    public static <K extends Id, V> Register<K, V> of(String name) {
        return of(name, thing -> false);
    }

    /** A register of things that are open for a while, and then only history. */
    public static <K extends Id, V> Register<K, V> of(String name, Predicate<V> isOpen) {
        return new Register<>(name, isOpen, null, null);
    }

    /** A register in which every id has a value from the start. */
    public static <K extends Id, V> Register<K, V> startingAt(String name, V blank) {
        return new Register<>(name, thing -> false, blank, null);
    }

    /** The same, for what holds for a day. The function is told whether the caster rested (C1). */
    public static <K extends Id, V> Register<K, V> daily(String name, V blank, BiFunction<V, Boolean, V> dawn) {
        return new Register<>(name, thing -> false, blank, dawn);
    }

    public Optional<V> find(Campaign campaign, K id) {
        return Optional.ofNullable(part.in(campaign).all().get(id));
    }

    public boolean has(Campaign campaign, K id) {
        return part.in(campaign).all().containsKey(id);
    }

    /** For an id that is known to exist. A decision asks {@link Decision#find} instead. */
    public V get(Campaign campaign, K id) {
        V thing = part.in(campaign).all().get(id);
        return requireNonNull(thing == null ? blank : thing, id.value());
    }

    public Collection<V> all(Campaign campaign) {
        return part.in(campaign).all().values();
    }

    /** 1 for the first thing that was made, 2 for the second, and so on. */
    public int placeOf(Campaign campaign, K id) {
        return requireNonNull(part.in(campaign).places().get(id), id.value());
    }

    public List<V> open(Campaign campaign) {
        return part.in(campaign).open().stream().map(id -> get(campaign, id)).toList();
    }

    public Campaign put(Campaign campaign, K id, V thing) {
        Contents<K, V> old = part.in(campaign);
        PSet<K> open = isOpen.test(thing) ? old.open().plus(id) : old.open().minus(id);
        PMap<K, Integer> places = old.places().containsKey(id)
                ? old.places()
                : old.places().plus(id, old.places().size() + 1);
        return part.set(campaign, new Contents<>(old.all().plus(id, thing), open, places));
    }

    public Campaign update(Campaign campaign, K id, UnaryOperator<V> change) {
        return put(campaign, id, change.apply(get(campaign, id)));
    }

    private static <K, V> Contents<K, V> atDawn(
            Contents<K, V> contents, Set<? extends Id> unrested, BiFunction<V, Boolean, V> dawn) {
        PMap<K, V> all = contents.all();
        for (Map.Entry<K, V> entry : contents.all().entrySet()) {
            V next = dawn.apply(entry.getValue(), !unrested.contains(entry.getKey()));
            all = next.equals(entry.getValue()) ? all : all.plus(entry.getKey(), next);
        }
        return new Contents<>(all, contents.open(), contents.places());
    }

    @Override
    public String toString() {
        return part.toString();
    }
}
