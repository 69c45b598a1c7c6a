package org.ledgerdemain.projections.delivery.discord;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.ledgerdemain.projections.delivery.channels.Result;

/** Those of Discord's JSON error codes that no retry mends, each with what the GM can do. */
final class DiscordErrors {
    private static final String ADD_ANEW = " Remove this one, and add the channel again";
    private static final String LEFT_OUT = ", so it was left out and the story goes on. ";

    /** One message is at fault. */
    private static final Map<Integer, String> OF_A_MESSAGE = Map.of(
            200_000,
                    "The server's AutoMod blocked a message" + LEFT_OUT
                            + "To let such messages through, exempt the channel in Server Settings, AutoMod.",
            240_000,
                    "Discord's filter of harmful links blocked a message" + LEFT_OUT
                            + "Keep that link out of names and notes.");

    /** Every message would meet the same. */
    private static final Map<Integer, String> OF_THE_CHANNEL = Map.of(
            220_001,
            "This is a forum channel, which takes messages only in a post." + ADD_ANEW
                    + " with ?thread_id= and a post's id after its URL.",
            160_005,
            "The thread is locked. Unlock it in Discord, and then resume this subscriber.",
            50_083,
            "The thread is archived. Reopen it in Discord, and then resume this subscriber.",
            10_003,
            "Discord has no such channel or thread." + ADD_ANEW + ", with the right thread_id or none.");

    private DiscordErrors() {}

    static Optional<Result> permanent(int code, Duration rest) {
        return Optional.ofNullable(OF_A_MESSAGE.get(code))
                .<Result>map(why -> new Result.Rejected(why, rest))
                .or(() -> Optional.ofNullable(OF_THE_CHANNEL.get(code)).map(Result.Gone::new));
    }
}
