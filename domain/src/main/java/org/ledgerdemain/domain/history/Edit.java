package org.ledgerdemain.domain.history;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the GM's own hand does in one correction, before the rules have their say on the later entries.
 *
 * @param replaced new commands, by the entry that is to stand for them
 * @param restored steps that an entry has stood for before, with their dice and waivers
 * @param insertedAfter where the correction's own entry goes, if it is an insertion
 * @param reverses the undo or correction that is taken back
 */
record Edit(
        Map<Integer, List<Instruction>> replaced,
        Map<Integer, List<Step>> restored,
        @Nullable Integer insertedAfter,
        @Nullable Integer reverses) {

    static Edit replacing(int entry, List<Instruction> commands) {
        return new Edit(Map.of(entry, commands), Map.of(), null, null);
    }

    static Edit inserting(int entry, int after, Instruction command) {
        return new Edit(Map.of(entry, List.of(command)), Map.of(), after, null);
    }

    /** The first entry that the edit touches, in the order of the game, or one shortly before it. */
    int firstRoot(Chronicle chronicle) {
        Stream<Integer> touched = insertedAfter == null
                ? Stream.concat(replaced.keySet().stream(), restored.keySet().stream())
                : Stream.of(insertedAfter);
        return touched.mapToInt(chronicle::rootOf).min().orElseThrow();
    }
}
