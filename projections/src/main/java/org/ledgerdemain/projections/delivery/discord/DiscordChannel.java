package org.ledgerdemain.projections.delivery.discord;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.subscribers.EventFilter;
import org.ledgerdemain.projections.delivery.channels.Channel;
import org.ledgerdemain.projections.delivery.channels.Endpoint;
import org.ledgerdemain.projections.delivery.channels.HttpReply;
import org.ledgerdemain.projections.delivery.channels.HttpSender;
import org.ledgerdemain.projections.delivery.channels.Result;
import org.ledgerdemain.projections.delivery.channels.VisibleEntry;
import org.ledgerdemain.projections.delivery.channels.WaitingProposal;

/** Posts through Discord's "Execute Webhook", and keeps to the rate limits that its answers state. */
public final class DiscordChannel implements Channel {
    /** Discord may block a client that does not name itself in this form. */
    private static final Map<String, String> HEADERS =
            Map.of("Content-Type", "application/json", "User-Agent", "DiscordBot (urn:ledgerdemain, 1)");

    private static final int SUPPRESS_EMBEDS = 1 << 2;

    /** A deleted webhook and a wrong token. Discord restricts an address that goes on trying either. */
    private static final Set<Integer> FINAL = Set.of(404, 401);

    private final HttpSender sender;
    private final ObjectMapper mapper;
    private final URI url;

    public DiscordChannel(HttpSender sender, Json json, Endpoint endpoint) {
        this.sender = sender;
        this.mapper = json.wire();
        this.url = inVersion10(endpoint);
    }

    @Override
    public List<Message> messagesOf(VisibleEntry visible, EventFilter filter) {
        List<String> texts = Messages.of(visible);
        return IntStream.range(0, texts.size())
                .mapToObj(i -> new Message(i + 1, () -> send(texts.get(i))))
                .toList();
    }

    @Override
    public Result announce(WaitingProposal waiting) {
        return send(Messages.of(waiting));
    }

    @Override
    public Result test(CampaignId campaign) {
        return send("A test from Ledgerdemain: the story of `" + campaign.value() + "` is told here.");
    }

    /** Discord takes a URL with no version for its deprecated v6, whose {@code retry_after} is in milliseconds. */
    private static URI inVersion10(Endpoint stored) {
        return URI.create(stored.url().toString().replaceFirst("/api(/v\\d+)?/webhooks/", "/api/v10/webhooks/"));
    }

    private Result send(String content) {
        ObjectNode message = mapper.createObjectNode().put("content", content).put("flags", SUPPRESS_EMBEDS);
        message.putObject("allowed_mentions").putArray("parse");
        return sender.post(url, HEADERS, message.toString(), this::judge);
    }

    private Result judge(HttpReply reply) {
        Duration rest = reply.header("x-ratelimit-remaining").equals("0")
                ? HttpReply.seconds(reply.header("x-ratelimit-reset-after"))
                : Duration.ZERO;
        if (reply.isSuccess()) {
            return new Result.Delivered(rest);
        }
        JsonNode error = errorIn(reply);
        return DiscordErrors.permanent(error.path("code").intValue(), rest).orElseGet(() -> byStatus(reply, error));
    }

    private static Result byStatus(HttpReply reply, JsonNode error) {
        String answered = "Discord answered " + reply.status();
        if (FINAL.contains(reply.status())) {
            return new Result.Gone(
                    answered + ": it has no such webhook. Remove this one, and add the channel with a new URL.");
        }
        JsonNode seconds = error.path("retry_after");
        return new Result.Failed(
                answered
                        + (error.path("code").isInt()
                                ? ", with its error code " + error.path("code").intValue()
                                : "") + ".",
                seconds.isNumber() ? HttpReply.seconds(seconds.asText()) : reply.retryAfter());
    }

    private JsonNode errorIn(HttpReply reply) {
        try {
            return mapper.readTree(reply.body());
        } catch (JsonProcessingException notJson) {
            return mapper.missingNode();
        }
    }
}
