package org.ledgerdemain.projections.custom;

import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.domain.secrecy.Visibility;
import org.ledgerdemain.projections.story.Telling;

/** One plugin's projection of one campaign. It goes on from where it stopped, and begins again when the past has changed. For one thread at a time. */
final class KeptProjection {
    private final Supplier<Instance> fresh;

    /** Of the events that it was not handed. Once one of them is revealed, its past has changed. */
    private final Set<Visibility> withheld = new HashSet<>();

    private @Nullable Instance instance;
    private int entries;
    private String head = "";

    KeptProjection(Supplier<Instance> fresh) {
        this.fresh = fresh;
    }

    /** The result at this vantage. One that is not at the end of its timeline is only for a projection that is then thrown away. */
    Object resultAt(Vantage vantage, Audience audience) throws Exception {
        Instance kept = instance;
        // One that throws on the way is not used again.
        instance = null;
        Timeline timeline = vantage.timeline();
        if (kept == null || !goesOnIn(timeline.chronicle(), audience)) {
            kept = (kept != null && kept.reset()) ? kept : fresh.get();
            withheld.clear();
            entries = 0;
        }
        for (Iterator<Beat> beats = vantage.beatsFrom(entries + 1).iterator(); beats.hasNext(); ) {
            hand(kept, beats.next(), audience);
        }
        entries = timeline.size();
        head = timeline.newest().hash();
        instance = kept;
        return kept.result();
    }

    private boolean goesOnIn(Chronicle chronicle, Audience audience) {
        return chronicle.has(entries)
                && chronicle.entry(entries).hash().equals(head)
                && chronicle.disturbedAfter(entries) > entries
                && withheld.stream().noneMatch(audience::passes);
    }

    private void hand(Instance to, Beat beat, Audience audience) throws Exception {
        List<Event> events = beat.events();
        List<Visibility> visibilities =
                audience.reader().isGm() ? Collections.nCopies(events.size(), Visibility.OPEN) : Telling.ofEach(beat);
        for (int i = 0; i < events.size(); i++) {
            if (audience.passes(visibilities.get(i))) {
                to.handle(events.get(i), beat);
            } else {
                withheld.add(visibilities.get(i));
            }
        }
    }
}
