package org.ledgerdemain.domain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The commands and events of one game, by name, and the consequences of each event. */
public final class Catalog {

    private final SortedMap<String, Class<? extends Command>> commands = new TreeMap<>();
    private final SortedMap<String, Class<? extends Event>> events = new TreeMap<>();
    private final Map<Class<?>, List<BiConsumer<GameEvent, Decision>>> consequences = new HashMap<>();

    private final List<Consumer<Decision>> standingRules = new ArrayList<>();

    Catalog(List<Chapter> chapters) {
        chapters.forEach(chapter -> chapter.enterIn(this));
    }

    /** Enters a command, or every member of a sealed family of them. */
    public void addCommands(Class<? extends Command> family) {
        members(family).forEach(type -> enter(commands, type.asSubclass(Command.class)));
    }

    /** Enters an event, or every member of a sealed family of them. */
    public void addEvents(Class<? extends Event> family) {
        members(family).forEach(type -> enter(events, type.asSubclass(Event.class)));
    }

    /** Has the consequence decided straight after each such event, within the same entry. */
    public <E extends GameEvent> void after(Class<E> family, BiConsumer<E, Decision> consequence) {
        members(family)
                .forEach(type -> consequences
                        .computeIfAbsent(type, none -> new ArrayList<>())
                        .add((event, decision) -> consequence.accept(family.cast(event), decision)));
    }

    public static Named nameOf(Class<?> type) {
        return requireNonNull(type.getAnnotation(Named.class), () -> type + " needs @Named");
    }

    SortedMap<String, Class<? extends Command>> commands() {
        return Collections.unmodifiableSortedMap(commands);
    }

    SortedMap<String, Class<? extends Event>> events() {
        return Collections.unmodifiableSortedMap(events);
    }

    List<BiConsumer<GameEvent, Decision>> consequencesOf(GameEvent event) {
        return consequences.getOrDefault(event.getClass(), List.of());
    }

    private static Stream<Class<?>> members(Class<?> family) {
        return family.isSealed()
                ? Arrays.stream(family.getPermittedSubclasses()).flatMap(Catalog::members)
                : Stream.of(family);
    }

    private static <T> void enter(Map<String, Class<? extends T>> byName, Class<? extends T> type) {
        Class<?> other = byName.put(nameOf(type).value(), type);
        if (other != null) {
            throw new IllegalStateException(type + " and " + other + " have the same name");
        }
    }

    /** Has the rule look at the campaign after each command, and at each stop inside a move of the clock. */
    @Internal
    public void whenSettled(Consumer<Decision> rule) {
        standingRules.add(rule);
    }

    List<Consumer<Decision>> standingRules() {
        return standingRules;
    }
}
