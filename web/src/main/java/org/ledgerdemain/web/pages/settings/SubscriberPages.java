package org.ledgerdemain.web.pages.settings;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.reactions.ReactionMode;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.projections.delivery.SubscriberView;
import org.ledgerdemain.projections.delivery.Subscribers;
import org.ledgerdemain.projections.delivery.discord.NewDiscord;
import org.ledgerdemain.projections.delivery.webhooks.NewWebhook;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;
import org.ledgerdemain.web.requests.SharedAddress;

@Controller(value = Frame.PATH + "/subscribers", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.GM)
record SubscriberPages(Pages pages, Subscribers subscribers, SharedAddress address) {
    @Get
    String list(RequestContext request) {
        List<SubscriberView> all = subscribers.list(request.campaign());
        return pages.showToday(
                request,
                (context, frame) -> Pages.TEMPLATES.pagesSubscribers(
                        frame,
                        all,
                        new Field.Pick(
                                new Field.Label("types", "Only these events", "All, if none is ticked."),
                                true,
                                false,
                                List.of(),
                                () -> context.game().events().keySet().stream()
                                        .map(name -> new Field.Choice(name, name, "Events"))
                                        .toList(),
                                TextNode::valueOf)));
    }

    @Post("/discord")
    HttpResponse<String> addDiscord(RequestContext request, RequestBody<FormData> body) {
        FormData typed = Replies.posted(body);
        subscribers.addDiscord(
                request.campaign(),
                new NewDiscord(
                        typed.get("url"),
                        from(typed),
                        typed.orNull("name"),
                        typed.get("proposals").equals("true")),
                Tap.of(request.http(), typed).id(),
                pagesOf(request));
        return Replies.done(request, typed);
    }

    @Post("/webhooks")
    HttpResponse<String> addWebhook(RequestContext request, RequestBody<FormData> body) {
        FormData typed = Replies.posted(body);
        Role role = typed.get("secrets").equals("true") ? Role.GM : Role.PLAYER;
        String secret = subscribers
                .addWebhook(
                        request.campaign(),
                        new NewWebhook(
                                typed.get("url"),
                                typed.all("types"),
                                role,
                                from(typed),
                                typed.orNull("name"),
                                typed.get("proposals").equals("true")),
                        Tap.of(request.http(), typed).id(),
                        pagesOf(request))
                .secret();
        return told(
                "The webhook is added. Its receiver checks signatures with this secret, which is shown this once:",
                secret);
    }

    @Post("/{id}")
    HttpResponse<String> steer(RequestContext request, @PathVariable String id, RequestBody<FormData> body) {
        FormData typed = Replies.posted(body);
        CampaignId campaign = request.campaign();
        switch (typed.get("action")) {
            case "pause" -> subscribers.pause(campaign, id);
            case "resume" -> subscribers.resume(campaign, id);
            case "replay" -> subscribers.replay(campaign, id, requireNonNullElse(typed.number("entry"), 0));
            case "off" -> subscribers.setMode(campaign, id, ReactionMode.OFF);
            case "propose" -> subscribers.setMode(campaign, id, ReactionMode.PROPOSE);
            case "record" -> subscribers.setMode(campaign, id, ReactionMode.RECORD);
            case "remove" -> remove(request, id);
            case "test" -> {
                return told(subscribers.test(campaign, id).detail(), null);
            }
            default ->
                throw new InvalidField("action", "must be pause, resume, replay, off, propose, record, remove or test");
        }
        return Replies.done(request, typed);
    }

    private void remove(RequestContext request, String id) {
        if (!Tap.mayRepeat(request)
                || subscribers.list(request.campaign()).stream()
                        .anyMatch(it -> it.id().equals(id))) {
            subscribers.remove(request.campaign(), id);
        }
    }

    private String pagesOf(RequestContext request) {
        return address.of(request.http()) + Frame.pathOf(request.campaign());
    }

    private static From from(FormData typed) {
        return typed.get("fromStart").equals("true") ? From.START : From.NOW;
    }

    private static HttpResponse<String> told(String words, @Nullable String code) {
        return HttpResponse.ok(Pages.TEMPLATES.pagesTold(words, code).render()).header("HX-Trigger", "changed");
    }
}
