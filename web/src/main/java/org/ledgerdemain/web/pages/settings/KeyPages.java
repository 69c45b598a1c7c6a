package org.ledgerdemain.web.pages.settings;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.ledgerdemain.application.administration.CampaignService;
import org.ledgerdemain.application.keys.Keys;
import org.ledgerdemain.application.keys.NewKey;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.Addresses;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;
import org.ledgerdemain.web.requests.SharedAddress;

@Controller(value = Frame.PATH + "/keys", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.GM)
record KeyPages(Pages pages, Keys keys, SharedAddress shared, CampaignService campaigns) {
    @Get
    String keys(RequestContext request) {
        List<Author> holders = keys.of(request.campaign());
        return pages.showToday(
                request,
                (context, frame) -> Pages.TEMPLATES.pagesKeys(
                        frame,
                        holders,
                        new Choices(context, false)
                                .holders(Set.of(PurseHolder.Kind.CASTER, PurseHolder.Kind.MEMBER), false)));
    }

    @Post
    HttpResponse<String> issue(RequestContext request, RequestBody<FormData> body) {
        FormData typed = Replies.posted(body);
        Role role = Arrays.stream(Role.values())
                .filter(it -> Phrase.code(it).equals(typed.get("role")))
                .findFirst()
                .orElseThrow(() -> new InvalidField("role", "must be chosen"));
        if (role == Role.PLAYER && typed.all("casters").isEmpty()) {
            throw new InvalidField(
                    "A player", "needs at least one caster or member. Tick one, or make a viewer's link");
        }
        String key = keys.issue(
                        request.campaign(),
                        new NewKey(
                                typed.get("name"),
                                role,
                                typed.all("casters").stream().map(CasterId::new).toList()),
                        Tap.of(request.http(), typed).id())
                .key();
        String address = shared.of(request.http());
        String link = Addresses.signInLink(address, key);
        return HttpResponse.ok(Pages.TEMPLATES
                        .pagesInvitation(typed.get("name"), link, QrCode.of(link), Addresses.isLoopback(address))
                        .render())
                .header("HX-Trigger", "changed");
    }

    @Post("/{id}/revoke")
    HttpResponse<String> revoke(RequestContext request, @PathVariable String id, RequestBody<FormData> body) {
        if (!Tap.mayRepeat(request)
                || keys.of(request.campaign()).stream()
                        .anyMatch(holder -> holder.id().equals(id))) {
            campaigns.revokeKey(request.campaign(), id);
        }

        return Replies.done(request, Replies.posted(body));
    }
}
