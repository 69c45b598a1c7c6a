package org.ledgerdemain.application.campaigns;

import java.util.List;
import java.util.stream.IntStream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Timeline;

/** The entries that one submission made, from {@code first} to {@code entry}, and the stream that holds them. */
public record Recorded(Game game, CampaignStream stream, int first, int entry) {
    /** The timeline as it was right after the last of them, so that a retry gets the first reply. */
    public Timeline then() {
        return stream.timeline().asRecordedAt(entry);
    }

    public List<Recorded> each() {
        return IntStream.rangeClosed(first, entry)
                .mapToObj(number -> new Recorded(game, stream, number, number))
                .toList();
    }
}
