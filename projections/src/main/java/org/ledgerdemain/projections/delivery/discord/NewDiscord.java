package org.ledgerdemain.projections.delivery.discord;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.projections.delivery.channels.Endpoint;

/**
 * A request to tell the story in a Discord channel.
 *
 * @param url the channel's webhook URL, which is never shown again
 * @param from now, by default
 * @param name what the GM's list calls it
 * @param proposals whether it is told of each proposal that waits, in place of the entries
 */
public record NewDiscord(
        String url,
        @Nullable From from,
        @Nullable String name,
        @Nullable Boolean proposals) {
    private static final Pattern ORIGIN = Pattern.compile("https://((ptb|canary)\\.)?discord(app)?\\.com");
    private static final Pattern PATH = Pattern.compile("/api(/v\\d+)?/webhooks/\\d+/[\\w.-]+/?");

    public NewDiscord {
        Check.label("name", name);
    }

    /** The URL to post to. Where private addresses are allowed, so is a stand-in for Discord. */
    public Endpoint endpoint(boolean anyHost) {
        Endpoint given = Endpoint.parse(url);
        if (!PATH.matcher(given.url().getRawPath()).matches()
                || !(anyHost || ORIGIN.matcher(given.origin()).matches())) {
            throw new InvalidField(
                    "url", "must be a Discord webhook's, from Edit Channel, Integrations, Webhooks, Copy Webhook URL");
        }
        String thread = Arrays.stream(
                        requireNonNullElse(given.url().getRawQuery(), "").split("&", -1))
                .filter(pair -> pair.matches("thread_id=\\d+"))
                .findFirst()
                .map(pair -> "&" + pair)
                .orElse("");
        // Unless it is asked to wait, Discord reports success for a message that it then fails to save.
        return Endpoint.parse(given.origin() + given.url().getRawPath().replaceFirst("/$", "") + "?wait=true" + thread);
    }
}
