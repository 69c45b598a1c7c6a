package org.ledgerdemain.domain.history;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.secrecy.Source;

/**
 * One accepted command, as it was recorded. It never changes.
 *
 * @param session C2: the game session that it belongs to, if one was open
 * @param time the clock once the command was done
 * @param hash its chain hash
 */
public record Entry(
        int number, Instant recordedAt, Author by, @Nullable Integer session, GameTime time, Step step, String hash) {
    public Command command() {
        return step.command().command();
    }

    /** What it did to earlier entries, if it is an undo or a correction. */
    public Optional<HistoryCorrected> correction() {
        return Lists.only(HistoryCorrected.class, step.events()).findFirst();
    }

    /** Of the words that it was recorded with. */
    public Source source() {
        return new Source(
                number, number, false, step.command().secret() ? requireNonNullElse(by.secretOf(), by.id()) : null);
    }

    public Entry withHash(String chainHash) {
        return new Entry(number, recordedAt, by, session, time, step, chainHash);
    }

    /** The entry after which this one was put, if it is an insertion. */
    Optional<Integer> anchor() {
        return correction().map(HistoryCorrected::insertedAfter);
    }
}
