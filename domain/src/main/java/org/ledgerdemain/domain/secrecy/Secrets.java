package org.ledgerdemain.domain.secrecy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Label;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * What the state of a campaign owes to steps that the players do not see. The timeline keeps it as it folds.
 *
 * @param things by {@link #keyOf key}; a thing that was made openly has no origin here
 * @param places for each thing that was last hidden away in secret, the visibility of that step
 * @param labels those that secret steps have replaced, newest first, back to the last open change of each
 * @param revealedBy for each revealed entry, the entry that revealed it
 */
@Internal
public record Secrets(
        PMap<String, Origin> things,
        PMap<String, Visibility> places,
        List<ReplacedLabel> labels,
        PMap<Integer, Integer> revealedBy) {
    static final Secrets NONE =
            new Secrets(HashTreePMap.empty(), HashTreePMap.empty(), List.of(), HashTreePMap.empty());
    static final Part<Secrets> SO_FAR = Part.ofTheRecord("secrets", NONE);

    /** A label, and the visibility of the step that replaced it. */
    public record ReplacedLabel(Label label, Visibility replaced) {}

    public static Secrets in(Campaign campaign) {
        return SO_FAR.in(campaign);
    }

    /** Casters and contacts share one set of ids, and so one key. */
    public static String keyOf(Id thing) {
        return (thing instanceof CasterId ? PartyId.class : thing.getClass()).getSimpleName() + ":" + thing.value();
    }

    /** The things, and all that telling of them would name. */
    public static List<Id> withParts(List<? extends Id> things, Campaign campaign) {
        var named = new ArrayList<Id>(things);
        for (int i = 0; i < named.size(); i++) {
            named.get(i).parts(campaign).forEachOrdered(named::add);
        }
        return named;
    }

    public Optional<Origin> originOf(Id thing) {
        return things.isEmpty() ? Optional.empty() : Optional.ofNullable(things.get(keyOf(thing)));
    }

    public Visibility ofPlace(Id thing) {
        return places.getOrDefault(keyOf(thing), Visibility.OPEN);
    }

    /** Of words that name these things. */
    public Visibility ofNaming(Stream<Id> named, Campaign campaign) {
        List<Visibility.HiddenThing> hidden = things.isEmpty()
                ? List.of()
                : withParts(named.toList(), campaign).stream()
                        .filter(this::isHidden)
                        .map(thing -> new Visibility.HiddenThing(
                                keyOf(thing), originOf(thing).orElseThrow().made()))
                        .distinct()
                        .toList();
        return hidden.isEmpty() ? Visibility.OPEN : new Visibility(List.of(), List.of(), hidden);
    }

    /** The campaign in the words of a reader who sees only some of the steps that changed its labels. */
    public Campaign relabel(Campaign campaign, Predicate<Visibility> seen) {
        var settled = new HashSet<Object>();
        var unseen = new LinkedHashMap<Class<?>, List<Label>>();
        for (ReplacedLabel old : labels) {
            if (seen.test(old.replaced())) {
                settled.add(old.label().subject());
            } else if (!settled.contains(old.label().subject())) {
                unseen.computeIfAbsent(old.label().getClass(), first -> new ArrayList<>())
                        .add(old.label());
            }
        }
        Campaign told = campaign;
        for (List<Label> alike : unseen.values()) {
            told = alike.get(0).restoreAll(alike, told);
        }
        return told;
    }

    Secrets making(Id thing, Visibility made) {
        return made.isOpen()
                ? this
                : new Secrets(things.plus(keyOf(thing), Origin.of(made)), places, labels, revealedBy);
    }

    /** Whether the thing was made out of the players' sight, and no open step has named it since. */
    boolean isHidden(Id thing) {
        return originOf(thing).filter(origin -> !origin.isNamedOpenly()).isPresent();
    }

    Secrets naming(List<? extends Id> named, Visibility step) {
        return changing(named, origin -> origin.namedBy(step));
    }

    /** Changes the origin of each thing that has one. */
    Secrets changing(List<? extends Id> changed, UnaryOperator<Origin> change) {
        PMap<String, Origin> origins = things;
        for (Id thing : changed) {
            String key = keyOf(thing);
            Origin old = origins.get(key);
            if (old != null) {
                Origin changedOrigin = change.apply(old);
                origins = changedOrigin.equals(old) ? origins : origins.plus(key, changedOrigin);
            }
        }
        return new Secrets(origins, places, labels, revealedBy);
    }

    Secrets hiding(Id thing, Visibility step) {
        return new Secrets(
                things,
                step.isOpen() ? places.minus(keyOf(thing)) : places.plus(keyOf(thing), step),
                labels,
                revealedBy);
    }

    Secrets replacing(Label label, Visibility step) {
        Stream<ReplacedLabel> kept = step.isOpen()
                ? labels.stream().filter(old -> !old.label().subject().equals(label.subject()))
                : Stream.concat(Stream.of(new ReplacedLabel(label, step)), labels.stream());
        return new Secrets(things, places, kept.toList(), revealedBy);
    }

    Secrets revealing(int entry, int by) {
        return new Secrets(things, places, labels, revealedBy.plus(entry, by));
    }
}
