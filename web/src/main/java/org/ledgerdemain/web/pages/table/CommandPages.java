package org.ledgerdemain.web.pages.table;

import static java.util.stream.Collectors.joining;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.commands.SendResult;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.SplitTreasure;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.table.Action;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.forms.ShareFields;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.RefusalNotice;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

/** The form of any command, and the one place to which every form and button sends its command. */
@Controller(value = Frame.PATH + "/do", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@RequiresRole(AccessLevel.PLAYER)
record CommandPages(Pages pages, CommandService commands, Ledger ledger, ReadModels views) {
    @Get("/{type}")
    String form(RequestContext request, @PathVariable String type) {
        List<CasterId> own = request.author().casters();
        FormData asked = FormData.of("caster", own.size() == 1 ? own.get(0) : null)
                .plus(Replies.asked(request.query()))
                .with("type", type);
        boolean newTreasure = type.equals(Catalog.nameOf(SplitTreasure.class).value())
                && asked.under("shares").isBlank();
        return draw(
                request,
                newTreasure ? ShareFields.usual(views.snapshot(request.today())).plus(asked) : asked);
    }

    @Post("/{type}")
    HttpResponse<String> sendForm(RequestContext request, @PathVariable String type, RequestBody<FormData> body) {
        FormData typed = Replies.posted(body).with("type", type);
        return typed.get("intent").equals("redraw") ? HttpResponse.ok(draw(request, typed)) : send(request, typed);
    }

    /** A button that stands for an {@link Action} holds the whole command in its value. */
    @Post
    HttpResponse<String> sendAction(RequestContext request, RequestBody<FormData> body) {
        FormData posted = Replies.posted(body);
        return send(request, posted.without("action").plus(FormData.parse(posted.get("action"))));
    }

    private HttpResponse<String> send(RequestContext request, FormData typed) {
        Tap tap = Tap.of(request.http(), typed);
        try {
            // Once it is approved, the same form would read otherwise: its new lender is then no longer new.
            if (commands.proposals()
                            .madeBy(request.campaign(), request.author(), tap.idempotency())
                            .isPresent()
                    && !typed.get("intent").equals("preview")) {
                return Replies.goTo(request.http(), Frame.pathOf(request.campaign()));
            }
            List<Instruction> instructions =
                    new TypedCommands(views.snapshot(request.today()), ledger.json()).of(typed);
            var submission = new Submission(
                    request.campaign(),
                    request.author(),
                    instructions,
                    tap.idempotency(),
                    typed.number("expect"),
                    tap.day());
            if (typed.get("intent").equals("preview")) {
                return HttpResponse.ok(
                        Pages.TEMPLATES.pagesTold(foretell(submission), null).render());
            }
            List<String> warnings =
                    typed.get("warned").equals("true") ? List.of() : commands.warnings(submission, tap.round());
            if (!warnings.isEmpty()) {
                return HttpResponse.ok(Pages.TEMPLATES
                        .pagesWarning(warnings, request.http().getPath(), typed.with("warned", true))
                        .render());
            }
            return commands.sendOrPropose(submission) instanceof SendResult.Entered entered
                    ? done(request, typed, entered.recorded().then())
                    : Replies.goTo(request.http(), Frame.pathOf(request.campaign()));
        } catch (RefusedException refused) {
            return RefusalNotice.of(refused, request, typed).replyTo(request.http());
        }
    }

    private String foretell(Submission sent) {
        // With no key, since the same form may have been recorded once already.
        var submission = new Submission(sent.campaign(), sent.author(), sent.instructions(), null, null, null);
        if (commands.proposals().isCalledFor(submission)) {
            return "This would go to the GM as a proposal.";
        }
        return commands.dryRun(submission).stream()
                .map(PreviewView::of)
                .flatMap(preview -> Stream.concat(preview.sentences().stream(), preview.warnings().stream()))
                .collect(joining(" ", "Not recorded yet: ", ""));
    }

    /** The reply names the day and the round after the entry, since the taps that wait behind a dawn are meant for the new day. */
    private static HttpResponse<String> done(RequestContext request, FormData typed, Timeline then) {
        Round round = Round.of(then.today());
        return Replies.done(request, typed)
                .header(Tap.ROUND, round.isOn() ? String.valueOf(round.number()) : "")
                .header(Tap.DAY, String.valueOf(GameTime.now(then.today()).day()));
    }

    private String draw(RequestContext request, FormData typed) {
        return pages.showForm(
                request,
                (context, frame) -> Pages.TEMPLATES.pagesCommand(
                        frame,
                        CommandForm.of(new Choices(context, false), ledger.json(), typed),
                        Replies.back(request, typed)));
    }
}
