package org.ledgerdemain.application.exports;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.clock.CloseSession;
import org.ledgerdemain.domain.downtime.QueueEvent;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.HistoryCommand;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;

/** Checks a chain an entry at a time, folds it, and decides each command again. */
public final class Verifier {
    /**
     * What a sound chain came to.
     *
     * @param hidden the entries that are only their hashes; with any, no command is decided again
     * @param doubts the entries whose events today's rules do not bear out
     */
    public record Verified(Timeline timeline, int hidden, List<Integer> doubts) {
        /** The entry that has this chain hash and, as far as can be seen, closes a game session. */
        public Optional<Entry> sealedBy(String seal) {
            return timeline.chronicle()
                    .entriesAfter(0)
                    .filter(entry -> entry.hash().equalsIgnoreCase(seal.strip())
                            && (entry.command() instanceof CloseSession || entry.command() instanceof Withheld))
                    .findFirst();
        }
    }

    /** Few, since after a correction of an early entry each may have to fold the campaign again. */
    private static final int TIMES_SHARED = 16;

    private final Games games;
    private final Json json;
    private final List<Integer> doubts = new ArrayList<>();
    private Timeline timeline = Timeline.EMPTY;
    private String head = Hashes.GENESIS;
    private int hidden;

    /** What is in memory already. An equal entry is taken from there, so that checking a campaign does not hold it twice. */
    private final Timeline loaded;

    private boolean allAsLoaded = true;

    private Verifier(Games games, Json json, Timeline loaded) {
        this.loaded = loaded;
        this.games = games;
        this.json = json;
    }

    /**
     * Hands on each entry once it is found sound.
     *
     * @throws BadEntry for the first that is not
     */
    public static Verified verify(
            Games games, Json json, ExportHeader header, Iterator<StoredEntry> entries, Consumer<StoredEntry> sound) {
        return verify(new Verifier(games, json, Timeline.EMPTY), header, entries, sound);
    }

    private static Verified verify(
            Verifier verifier, ExportHeader header, Iterator<StoredEntry> entries, Consumer<StoredEntry> sound) {
        while (entries.hasNext()) {
            StoredEntry entry = entries.next();
            if (verifier.timeline.size() == header.entries()) {
                throw new BadEntry(header.entries() + 1, "was added: the header counts " + header.entries());
            }
            verifier.accept(entry);
            sound.accept(entry);
        }
        if (verifier.timeline.size() < header.entries()) {
            throw new BadEntry(
                    verifier.timeline.size() + 1,
                    "is missing: the file was cut short of its " + header.entries() + " entries");
        }
        if (!verifier.head.equals(header.head())) {
            throw new BadEntry(header.entries(), "does not have the hash that the header gives for it");
        }
        return new Verified(
                verifier.timeline, verifier.hidden, verifier.hidden == 0 ? List.copyOf(verifier.doubts) : List.of());
    }

    /** The same check of a campaign in the service's own store, read afresh. */
    public static Verified verify(Ledger ledger, CampaignStream stream) {
        return verify(ledger, stream, entry -> {});
    }

    /** The progress hears the number of each entry that is found sound. */
    public static Verified verify(Ledger ledger, CampaignStream stream, IntConsumer progress) {
        var reached = new AtomicInteger();
        try {
            return verify(
                    new Verifier(ledger.games(), ledger.json(), stream.timeline()),
                    ExportHeader.of(stream),
                    ledger.store().verbatim(stream.id().value(), stream.lastSequence()),
                    entry -> progress.accept(reached.incrementAndGet()));
        } catch (UnreadableData damage) {
            throw new BadEntry(reached.get() + 1, "cannot be read: " + damage.getMessage());
        }
    }

    private void accept(StoredEntry stored) {
        int number = timeline.size() + 1;
        if (stored.number() != number) {
            throw new BadEntry(
                    number,
                    "is missing or out of order: in its place stands "
                            + (stored.number() == 0 ? "something else" : "entry " + stored.number()));
        }
        if (!stored.isHidden() && !stored.hasItsContent()) {
            throw new BadEntry(number, "was changed: its content does not match its hash");
        }
        head = Hashes.chain(head, stored.contentHash());
        if (!head.equals(stored.hash())) {
            throw new BadEntry(number, "was changed or put in: its hash does not follow from the entry before");
        }
        hidden += stored.isHidden() ? 1 : 0;
        timeline = stored.isHidden() ? timeline.plus(Withheld.after(timeline, head)) : fold(stored);
        if (!doubts.isEmpty() && doubts.get(doubts.size() - 1) == number) {
            strayInNewest(timeline).ifPresent(id -> {
                throw new BadEntry(
                        number,
                        "cannot be replayed: it names the " + id.kind() + " \"" + id.value()
                                + "\", which the campaign does not have");
            });
        }
        shareState();
    }

    /** Equal entries fold to an equal state, so now and then the one in memory takes the place of this one's. */
    private void shareState() {
        if (allAsLoaded && hidden == 0 && timeline.size() % (loaded.size() / TIMES_SHARED + 1) == 0) {
            timeline = loaded.asRecordedAt(timeline.size());
        }
    }

    /** Other rules may have given other events, but none that names a thing which is not there. No view could show it. */
    static Optional<Id> strayInNewest(Timeline timeline) {
        return timeline.newest().step().events().stream()
                .flatMap(event -> event instanceof HistoryCorrected corrected
                        ? corrected.amendments().stream()
                                .flatMap(it -> it.asserted().stream())
                                .flatMap(step -> step.events().stream())
                        : Stream.of(event))
                .flatMap(event -> event instanceof QueueEvent.WorkQueued queued
                        ? queued.command().names()
                        : Mentions.all(event))
                .filter(id -> !id.existsIn(timeline.today()))
                .findFirst();
    }

    private Timeline fold(StoredEntry stored) {
        try {
            Entry entry = shared(stored.decode(json));
            timeline = Withheld.withClockOf(timeline, entry);
            Timeline longer = timeline.plus(entry);
            if (hidden == 0 && !isBorneOut(entry, games.of(longer.today()))) {
                doubts.add(entry.number());
            }
            return longer;
        } catch (JsonProcessingException | RuntimeException e) {
            if (hidden > 0) {
                return timeline.plus(Withheld.after(timeline, head));
            }
            throw new BadEntry(
                    stored.number(),
                    "cannot be replayed: "
                            + BadInput.cause(e, UnreadableData.class)
                                    .map(Throwable::getMessage)
                                    .orElse("it does not fit the entries before it"));
        }
    }

    private Entry shared(Entry read) {
        allAsLoaded = allAsLoaded
                && loaded.chronicle().has(read.number())
                && loaded.chronicle().entry(read.number()).equals(read);
        return allAsLoaded ? loaded.chronicle().entry(read.number()) : read;
    }

    private boolean isBorneOut(Entry entry, Game game) {
        if (!(entry.command() instanceof HistoryCommand)) {
            return entry.step().isBorneOut(game, timeline.today());
        }
        return Clerk.preview(game, timeline, entry.by(), entry.step().command()) instanceof Outcome.Accepted again
                && again.step().events().equals(entry.step().events());
    }
}
