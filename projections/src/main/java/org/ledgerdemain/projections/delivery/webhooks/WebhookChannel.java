package org.ledgerdemain.projections.delivery.webhooks;

import java.util.HashMap;
import java.util.List;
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

/** Posts each event by itself. */
public final class WebhookChannel implements Channel {
    private static final int GONE = 410;

    private final HttpSender sender;
    private final Json json;
    private final Endpoint endpoint;
    private final String secret;

    public WebhookChannel(HttpSender sender, Json json, Endpoint endpoint, String secret) {
        this.sender = sender;
        this.json = json;
        this.endpoint = endpoint;
        this.secret = secret;
    }

    @Override
    public List<Message> messagesOf(VisibleEntry visible, EventFilter filter) {
        return visible.events(filter).stream()
                .map(placed -> new Message(placed.place(), () -> send(CloudEvent.of(json, visible, placed))))
                .toList();
    }

    @Override
    public Result announce(WaitingProposal waiting) {
        return send(CloudEvent.of(waiting));
    }

    @Override
    public Result test(CampaignId campaign) {
        return send(CloudEvent.test(campaign));
    }

    private Result send(CloudEvent event) {
        String body = json.wire().valueToTree(event).toString();
        var headers = new HashMap<>(Signatures.headers(secret, event.id(), body));
        // The JavaScript SDK refuses the charset in upper case.
        headers.put("Content-Type", "application/cloudevents+json; charset=utf-8");
        headers.put("User-Agent", "Ledgerdemain");
        return sender.post(endpoint.url(), headers, body, WebhookChannel::judge);
    }

    private static Result judge(HttpReply reply) {
        if (reply.isSuccess()) {
            return Result.DELIVERED;
        }
        if (reply.status() == GONE) {
            return new Result.Gone(
                    "The receiver answered 410, so the webhook is switched off. Resume it to send again.");
        }
        String hint = reply.status() / 100 == 3
                ? " Redirects are not followed; add a webhook with the URL that it leads to."
                : "";
        return new Result.Failed("The receiver answered " + reply.status() + "." + hint, reply.retryAfter());
    }
}
