package org.ledgerdemain.domain.secrecy;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Label;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.casters.CasterEvent.CasterAdded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.ClockEvent;

/**
 * How secret one step is, and what it leaves secret.
 *
 * @param secret whether its command is marked so
 * @param after the campaign once its events are folded in
 */
@Internal
public record StepSecrecy(
        Source source, boolean secret, Command command, List<Event> events, Campaign before, Campaign after) {
    /** The casters whom these things concern on either side of the step. */
    public List<CasterId> casters(Stream<Id> things) {
        var casters = new LinkedHashSet<CasterId>();
        things.forEachOrdered(id -> {
            id.concerns(before).forEachOrdered(casters::add);
            id.concerns(after).forEachOrdered(casters::add);
        });
        return List.copyOf(casters);
    }

    /** Of each event, and of the words for it. */
    public List<Visibility> ofEvents() {
        Secrets secrets = Secrets.in(after);
        List<List<Id>> causes = causes();
        return IntStream.range(0, events.size())
                .mapToObj(i -> affair(events.get(i))
                        .and(secrets.ofNaming(
                                Stream.concat(Mentions.all(events.get(i)), causes.get(i).stream()), after)))
                .toList();
    }

    /** Of words for the event that name only whom and what it is about, and nothing in its lists. */
    public Visibility ofSubjects(Event event) {
        return affair(event).and(Secrets.in(after).ofNaming(Mentions.direct(event).stream(), after));
    }

    /** Of the command, with its note and its override, apart from its events. */
    public Visibility ofCommand() {
        return marked(secret || source.putInSecret())
                .and(npcsOnlyInCommand())
                .and(Secrets.in(after).ofNaming(Mentions.all(command), after));
    }

    /**
     * The campaign after the step, with the origin of all that the step made, named, hid or relabelled.
     *
     * @param told the events of the open steps that this one replaces in secret. What they made is no news to the players.
     */
    public Campaign noted(List<Event> told) {
        Secrets old = Secrets.in(before);
        Secrets secrets = naming(making(old, told));
        for (Event event : events) {
            secrets = noting(secrets, (GameEvent) event);
        }
        return Secrets.SO_FAR.set(after, secrets);
    }

    /** Only a secret step, a new NPC or a thing that is hidden already can make a hidden thing. */
    private Secrets making(Secrets old, List<Event> told) {
        if (!secret && old.things().isEmpty() && events.stream().noneMatch(CasterAdded.class::isInstance)) {
            return old;
        }
        Secrets secrets = old;
        Set<String> toldOf = told.isEmpty()
                ? Set.of()
                : Mentions.all(told).map(Secrets::keyOf).collect(toSet());
        var made = new HashSet<String>();
        List<List<Id>> causes = List.of();
        for (int i = 0; i < events.size(); i++) {
            for (Id thing : Mentions.of(Id.class, events.get(i))) {
                if (isNew(thing) && made.add(Secrets.keyOf(thing))) {
                    // Most steps make nothing, and every fold of the timeline passes here.
                    causes = causes.isEmpty() ? causes() : causes;
                    boolean known = toldOf.contains(Secrets.keyOf(thing));
                    secrets = making(
                            secrets, thing, known ? npcsAffair(events.get(i)) : affair(events.get(i)), causes.get(i));
                }
            }
        }
        return secrets;
    }

    /** A command names its things to whoever sees the whole step. Each event also names those that it is about. */
    private Secrets naming(Secrets old) {
        List<Id> named = old.things().isEmpty() ? List.of() : Mentions.of(Id.class, command);
        List<Id> hidden =
                Secrets.withParts(named, after).stream().filter(old::isHidden).toList();
        if (hidden.isEmpty()) {
            return old;
        }
        Secrets secrets = old;
        Visibility whole = npcsOnlyInCommand();
        Set<String> keys = named.stream().map(Secrets::keyOf).collect(toSet());
        for (Event event : events) {
            Visibility affair = affair(event);
            whole = whole.and(affair);
            List<Id> about = Mentions.direct(event).stream()
                    .filter(thing -> keys.contains(Secrets.keyOf(thing)))
                    .toList();
            secrets = secrets.naming(about, affair);
        }
        return secrets.naming(hidden, whole);
    }

    /** What a project yields goes with the project, and what a new caster brings goes with the caster. */
    private Secrets making(Secrets secrets, Id thing, Visibility affair, List<Id> cause) {
        boolean brought =
                thing.parts(after).anyMatch(part -> part.concerns(after).anyMatch(this::isNew));
        Visibility own = cause.isEmpty() && !brought ? affair : new Visibility(List.of(), affair.npcs(), List.of());
        Visibility parts = secrets.ofNaming(Stream.concat(thing.parts(after), cause.stream()), after);
        List<CasterId> bound = thing.binds(after).toList();
        Secrets noted = secrets.making(thing, own.and(parts));
        return bound.isEmpty()
                ? noted
                : noted.changing(Secrets.withParts(List.of(thing), after), origin -> origin.alsoKnownTo(bound));
    }

    private Secrets noting(Secrets old, GameEvent event) {
        if (event instanceof SecrecyEvent.EntryRevealed revealed) {
            return old.revealing(revealed.entry(), source.putBy());
        }
        if (event instanceof SecrecyEvent.CasterRevealed revealed) {
            return old.naming(List.of(revealed.caster()), Visibility.OPEN);
        }
        Secrets secrets =
                event.hides().map(thing -> old.hiding(thing, affair(event))).orElse(old);
        for (Label label : event.replacedLabels(before)) {
            secrets = secrets.replacing(label, marked(secret));
        }
        return secrets;
    }

    private Visibility affair(Event event) {
        var happened = (GameEvent) event;
        return happened.isForTheGmAlone()
                ? Visibility.GM_ALONE
                : marked(secret || happened.isSecretIn(before)).and(npcsAffair(event));
    }

    /**
     * An event is an NPC's own affair when it is about no player's caster. One that is about both, such as a loan, shows
     * the NPC by name.
     */
    private Visibility npcsAffair(Event event) {
        List<CasterId> about = casters(Mentions.direct(event).stream());
        return about.stream().allMatch(caster -> Visibility.isNpc(after, caster))
                ? Visibility.ofNpcsAmong(about.isEmpty() ? casters(Mentions.all(event)) : about, after)
                : Visibility.OPEN;
    }

    private Visibility npcsOnlyInCommand() {
        return Visibility.ofNpcsAmong(
                Lists.minus(casters(Mentions.all(command)), casters(Mentions.all(events))), after);
    }

    /** For each event, the {@link GameEvent#causeOfWhatFollows cause} that brings it about, if one does. */
    private List<List<Id>> causes() {
        var causes = new ArrayList<List<Id>>();
        List<Id> cause = List.of();
        for (Event event : events) {
            List<Id> earlier = cause;
            cause = ((GameEvent) event)
                    .causeOfWhatFollows()
                    .map(List::of)
                    .orElseGet(() -> goesOn(earlier, event) ? earlier : List.of());
            causes.add(cause);
        }
        return causes;
    }

    private boolean goesOn(List<Id> cause, Event next) {
        List<CasterId> whose = cause.isEmpty() ? List.of() : casters(cause.stream());
        return !whose.isEmpty()
                && !(next instanceof ClockEvent)
                && casters(Mentions.direct(next).stream()).containsAll(whose);
    }

    private Visibility marked(boolean isSecret) {
        return isSecret ? Visibility.ofSecret(source) : Visibility.OPEN;
    }

    private boolean isNew(Id thing) {
        return !thing.isMadeIn(before) && thing.isMadeIn(after);
    }
}
