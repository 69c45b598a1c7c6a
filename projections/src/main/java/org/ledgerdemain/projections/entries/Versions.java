package org.ledgerdemain.projections.entries;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.Step;

/**
 * All that an entry has stood for, as far as an audience knows. To them, a secret correction has not been made.
 *
 * @param earlier oldest first, from the one that was recorded
 */
record Versions(List<Version> earlier, Version current, EntryStatus status, List<Integer> correctedBy) {
    /** The standing steps are those that the row tells of. */
    static Versions of(JournalRow row, List<Step> standing, Chronicle chronicle, Audience audience) {
        int entry = row.entry();
        var versions = new ArrayList<Version>();
        if (row.recorded() != null) {
            versions.add(new Version(chronicle.recordedSteps(entry), row.recorded()));
        }
        row.replaced()
                .forEach(old ->
                        versions.add(new Version(chronicle.upTo(old.by() - 1).stepsOf(entry), old.steps())));
        versions.add(new Version(standing, row.steps()));
        Chronicle known = chronicle;
        for (int i = row.replaced().size() - 1;
                i >= 0 && !audience.isTold(chronicle.entry(row.replaced().get(i).by()));
                i--) {
            versions.remove(versions.size() - 1);
            known = chronicle.upTo(row.replaced().get(i).by() - 1);
        }
        List<Integer> correctedBy = Corrections.toldOf(entry, chronicle, audience);
        Version current = versions.remove(versions.size() - 1);
        return new Versions(
                versions, current, correctedBy.isEmpty() ? EntryStatus.STANDING : known.statusOf(entry), correctedBy);
    }

    /** The newest version of which the audience sees anything. */
    Version shown(Audience audience) {
        return Stream.concat(earlier.stream(), Stream.of(current))
                .filter(version -> !version.seenBy(audience).isEmpty())
                .reduce((older, newer) -> newer)
                .orElse(current);
    }
}
