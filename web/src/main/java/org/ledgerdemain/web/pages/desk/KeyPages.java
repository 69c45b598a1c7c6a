package org.ledgerdemain.web.pages.desk;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.server.util.HttpHostResolver;
import java.util.Arrays;
import java.util.List;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.keys.NewKey;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.projections.delivery.Bell;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;
import org.ledgerdemain.web.service.Addresses;
import org.ledgerdemain.web.service.Settings;

@Controller(value = Frame.PATH + "/keys", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@Needs(Clearance.GM)
final class KeyPages {
    private final Pages pages;
    private final Keys keys;
    private final Settings settings;
    private final HttpHostResolver hosts;
    private final Bell bell;

    KeyPages(Pages pages, Keys keys, Settings settings, HttpHostResolver hosts, Bell bell) {
        this.pages = pages;
        this.keys = keys;
        this.settings = settings;
        this.hosts = hosts;
        this.bell = bell;
    }

    @Get
    String keys(Visit visit) {
        List<Author> holders = keys.of(visit.campaign());
        return pages.showToday(
                visit,
                (reading, frame) ->
                        Pages.TEMPLATES.pagesKeys(frame, holders, new Choices(reading, false).casters(false)));
    }

    @Post
    HttpResponse<String> issue(Visit visit, Sent<Typed> body) {
        Typed typed = Replies.posted(body);
        Role role = Arrays.stream(Role.values())
                .filter(it -> Phrase.code(it).equals(typed.get("role")))
                .findFirst()
                .orElseThrow(() -> new InvalidField("role", "must be chosen"));
        if (role == Role.PLAYER && typed.all("casters").isEmpty()) {
            throw new InvalidField("A player", "needs at least one caster. Tick one, or make a viewer's link");
        }
        String key = keys.issue(
                        visit.campaign(),
                        new NewKey(
                                typed.get("name"),
                                role,
                                typed.all("casters").stream().map(CasterId::new).toList()),
                        Tap.of(visit.query().request(), typed).id())
                .key();
        String address = address(visit.query().request());
        String link = Addresses.signInLink(address, key);
        return HttpResponse.ok(Pages.TEMPLATES
                        .pagesInvitation(typed.get("name"), link, QrCode.of(link), Addresses.isLoopback(address))
                        .render())
                .header("HX-Trigger", "changed");
    }

    @Post("/{id}/revoke")
    HttpResponse<String> revoke(Visit visit, @PathVariable String id, Sent<Typed> body) {
        if (!Tap.mayRepeat(visit)
                || keys.of(visit.campaign()).stream()
                        .anyMatch(holder -> holder.id().equals(id))) {
            keys.revoke(visit.campaign(), id);
        }
        bell.ring(visit.campaign());
        return Replies.done(visit, Replies.posted(body));
    }

    /** The GM's own address for the service, unless that is one that only this machine can reach. */
    private String address(HttpRequest<?> request) {
        String used = hosts.resolve(request);
        return Addresses.isLoopback(used)
                ? Addresses.of(settings.host(), request.getServerAddress().getPort())
                : used;
    }
}
