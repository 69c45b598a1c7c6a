package org.ledgerdemain.web.pages.desk;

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
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.projections.delivery.SubscriberView;
import org.ledgerdemain.projections.delivery.Subscribers;
import org.ledgerdemain.projections.delivery.discord.NewDiscord;
import org.ledgerdemain.projections.delivery.webhooks.NewWebhook;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(value = Frame.PATH + "/subscribers", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@Needs(Clearance.GM)
final class SubscriberPages {
    private final Pages pages;
    private final Subscribers subscribers;

    SubscriberPages(Pages pages, Subscribers subscribers) {
        this.pages = pages;
        this.subscribers = subscribers;
    }

    @Get
    String list(Visit visit) {
        List<SubscriberView> all = subscribers.list(visit.campaign());
        return pages.showToday(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesSubscribers(
                        frame,
                        all,
                        new Field.Pick(
                                new Field.Label("types", "Only these events", "All, if none is ticked."),
                                true,
                                false,
                                List.of(),
                                () -> reading.game().events().keySet().stream()
                                        .map(name -> new Field.Choice(name, name, "Events"))
                                        .toList(),
                                TextNode::valueOf)));
    }

    @Post("/discord")
    HttpResponse<String> addDiscord(Visit visit, Sent<Typed> body) {
        Typed typed = Replies.posted(body);
        subscribers.addDiscord(
                visit.campaign(),
                new NewDiscord(typed.get("url"), from(typed), typed.orNull("name")),
                Tap.of(visit.query().request(), typed).id());
        return Replies.done(visit, typed);
    }

    @Post("/webhooks")
    HttpResponse<String> addWebhook(Visit visit, Sent<Typed> body) {
        Typed typed = Replies.posted(body);
        Role role = typed.get("secrets").equals("true") ? Role.GM : Role.PLAYER;
        String secret = subscribers
                .addWebhook(
                        visit.campaign(),
                        new NewWebhook(typed.get("url"), typed.all("types"), role, from(typed), typed.orNull("name")),
                        Tap.of(visit.query().request(), typed).id())
                .secret();
        return told(
                "The webhook is added. Its receiver checks signatures with this secret, which is shown this once:",
                secret);
    }

    @Post("/{id}")
    HttpResponse<String> steer(Visit visit, @PathVariable String id, Sent<Typed> body) {
        Typed typed = Replies.posted(body);
        CampaignId campaign = visit.campaign();
        switch (typed.get("action")) {
            case "pause" -> subscribers.pause(campaign, id);
            case "resume" -> subscribers.resume(campaign, id);
            case "replay" -> subscribers.replay(campaign, id, requireNonNullElse(typed.number("entry"), 0));
            case "remove" -> remove(visit, id);
            case "test" -> {
                return told(subscribers.test(campaign, id).detail(), null);
            }
            default -> throw new InvalidField("action", "must be pause, resume, replay, remove or test");
        }
        return Replies.done(visit, typed);
    }

    private void remove(Visit visit, String id) {
        if (!Tap.mayRepeat(visit)
                || subscribers.list(visit.campaign()).stream()
                        .anyMatch(it -> it.id().equals(id))) {
            subscribers.remove(visit.campaign(), id);
        }
    }

    private static From from(Typed typed) {
        return typed.get("fromStart").equals("true") ? From.START : From.NOW;
    }

    private static HttpResponse<String> told(String words, @Nullable String code) {
        return HttpResponse.ok(Pages.TEMPLATES.pagesTold(words, code).render()).header("HX-Trigger", "changed");
    }
}
