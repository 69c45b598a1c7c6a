package org.ledgerdemain.projections.delivery.channels;

import java.time.Duration;

/** What came of sending a message. The GM is shown the words, so they hold no URL and no secret. */
public sealed interface Result {
    Result DELIVERED = new Delivered(Duration.ZERO);

    /** It arrived, and the receiver wants this much rest before the next. */
    record Delivered(Duration rest) implements Result {}

    /** To be tried again, no sooner than the receiver asks. */
    record Failed(String why, Duration rest) implements Result {}

    /** The receiver will never take this message, and may take the next. */
    record Rejected(String why, Duration rest) implements Result {}

    /** The receiver takes nothing more, until somebody mends that. */
    record Gone(String why) implements Result {}

    static Result failed(String why) {
        return new Failed(why, Duration.ZERO);
    }
}
