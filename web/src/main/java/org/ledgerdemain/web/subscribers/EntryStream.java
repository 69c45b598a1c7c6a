package org.ledgerdemain.web.subscribers;

import io.micronaut.http.sse.Event;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicBoolean;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignList;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.notifications.ChangeNotifier;
import org.ledgerdemain.application.notifications.CoalescingTask;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.delivery.channels.VisibleEntry;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.FluxSink;

/**
 * One reader's stream. Its cursor is the reader's to keep, and nothing is queued for it: the next entry is worded when
 * the connection has room. All reading happens in a {@link CoalescingTask}, since Reactor interrupts its own threads on a cancel.
 */
final class EntryStream {
    /** What all streams share. */
    record Source(Ledger ledger, Keys keys, ChangeNotifier notifier, Duration keepAlive) {}

    private final Source source;
    private final CampaignId campaign;
    private final Bearer bearer;
    private final FluxSink<Event<String>> sink;
    private final CoalescingTask pump = new CoalescingTask(this::pump);
    private final CoalescingTask pulse = new CoalescingTask(this::pulse);
    private final AtomicBoolean pulseDue = new AtomicBoolean();
    private volatile boolean ended;
    private int cursor;
    private boolean placeSent;
    private int leastLag = Integer.MAX_VALUE;

    EntryStream(Source source, CampaignId campaign, Bearer bearer, int after, FluxSink<Event<String>> sink) {
        this.source = source;
        this.campaign = campaign;
        this.bearer = bearer;
        this.cursor = after;
        this.sink = sink;
    }

    /** The first sign of life goes at once, and takes the headers and the place with it. */
    void start() {
        Runnable stopListening = source.notifier().listen(campaign, pump::request);
        sink.onDispose(() -> {
            ended = true;
            stopListening.run();
            pulse.cancelTimer();
        });
        pulse();
        sink.onRequest(room -> pump.request());
    }

    private void pulse() {
        if (!ended) {
            pulseDue.set(true);
            pump.request();
            pulse.requestIn(source.keepAlive());
        }
    }

    private void pump() {
        try {
            if (!ended && !sendOn()) {
                sink.complete();
            }
        } catch (RuntimeException e) {
            if (!ended) {
                LoggerFactory.getLogger(EntryStream.class)
                        .warn("A stream of campaign {} is closed; its reader can resume", campaign.value(), e);
                sink.complete();
            }
        }
    }

    /** False if the reader is to be dropped. */
    private boolean sendOn() {
        CampaignList.Listed line = source.ledger().campaigns().find(campaign).orElse(null);
        if (line == null) {
            return false;
        }
        // A stream that only waits must not bring its campaign back into memory.
        Timeline news = hasRoom() && cursor < line.entries()
                ? source.ledger().streams().get(campaign).timeline()
                : null;
        // After the reading, so that no entry that was made after a key's revocation reaches its holder.
        if (!source.keys().stillHolds(bearer)) {
            return false;
        }
        if (hasRoom() && pulseDue.getAndSet(false)) {
            // A reader who is cut off before any entry needs a place to resume from.
            sink.next(Event.of("").comment("keep-alive").id(placeSent ? null : String.valueOf(cursor)));
            placeSent = true;
        }
        if (news != null) {
            send(news);
        }
        // A reader who resumes from long ago is far behind, but has not fallen there.
        int lag = Math.max(0, line.entries() - cursor);
        leastLag = Math.min(leastLag, lag);
        return lag - leastLag <= Limits.STREAM_LAG;
    }

    private void send(Timeline timeline) {
        Game game = source.ledger().games().of(timeline.today());
        Audience audience = Audience.of(bearer.author(), timeline);
        Iterator<Timeline> recordings =
                timeline.recordingsAfter(cursor).limit(Limits.PAGE_SIZE).iterator();
        while (hasRoom() && recordings.hasNext()) {
            Timeline then = recordings.next();
            VisibleEntry.of(campaign, game, then, audience)
                    .map(VisibleEntry::view)
                    .ifPresent(entry -> sink.next(Event.of(source.ledger()
                                    .json()
                                    .wire()
                                    .valueToTree(entry)
                                    .toString())
                            .id(String.valueOf(entry.entry()))));
            cursor = then.size();
        }
        if (cursor < timeline.size() && hasRoom()) {
            pump.request();
        }
    }

    private boolean hasRoom() {
        return !ended && sink.requestedFromDownstream() > 0;
    }
}
