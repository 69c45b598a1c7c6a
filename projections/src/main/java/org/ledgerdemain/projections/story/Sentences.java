package org.ledgerdemain.projections.story;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Worded;

/** One sentence for each type of event. A test names any event that has none. */
public final class Sentences {
    private static final Sentences ALL = new Sentences();

    private final Map<Class<?>, BiFunction<Event, Narrator, Sentence>> byType = new HashMap<>();

    private Sentences() {
        TableWords.enterIn(this);
        CasterWords.enterIn(this);
        MoneyWords.enterIn(this);
        DowntimeWords.enterIn(this);
        GoblinWords.enterIn(this);
        ScrollWords.enterIn(this);
    }

    public static boolean covers(Class<? extends Event> type) {
        return ALL.byType.containsKey(type);
    }

    /** An event of a magic system that has no words here is told by its name. */
    public static Sentence of(Event event, Narrator narrator) {
        return ALL.byType.getOrDefault(event.getClass(), Sentences::byName).apply(event, narrator);
    }

    <E extends Event> void add(Class<E> type, BiFunction<E, Narrator, Sentence> words) {
        byType.put(type, (event, narrator) -> words.apply(type.cast(event), narrator));
    }

    private static Sentence byName(Event event, Narrator narrator) {
        String spaced = Wording.spaced(Catalog.nameOf(event.getClass()).value());
        List<Object> things = Mentions.direct(event).stream()
                .<Object>map(id -> id instanceof Worded ? id : id.value())
                .toList();
        Sentence sentence = things.isEmpty() ? narrator.say("{}.", spaced) : narrator.say("{}: {}.", spaced, things);
        return sentence.about(Mentions.direct(event).stream()
                .flatMap(id -> Figure.ownedBy(id).stream())
                .toArray(Figure[]::new));
    }
}
