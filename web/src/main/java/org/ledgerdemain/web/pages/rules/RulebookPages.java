package org.ledgerdemain.web.pages.rules;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(value = Frame.PATH + "/rulebook", produces = Pages.HTML)
@Consumes(MediaType.ALL)
record RulebookPages(Pages pages, CommandService commandService, RulebookFiles files) {
    @Get
    @RequiresRole(AccessLevel.VIEWER)
    String rulebook(RequestContext request) {
        return pages.show(
                request,
                (context, frame) -> Pages.TEMPLATES.pagesRulebook(
                        frame,
                        RulebookPage.of(context, frame, Replies.asked(request.query())),
                        frame.directs()
                                ? Lists.orNone(files.durationsFor(context.campaign())
                                        .changes()
                                        .spells())
                                : List.of()));
    }

    /** The page has listed them, and names the entry that it was drawn at. */
    @Post("/durations")
    @RequiresRole(AccessLevel.GM)
    HttpResponse<String> adoptDurations(RequestContext request, RequestBody<FormData> body) {
        FormData typed = Replies.posted(body);
        commandService.sendDerived(
                request.campaign(),
                today -> new Submission(
                        request.campaign(),
                        request.author(),
                        Instruction.of(files.durationsFor(today)),
                        Tap.of(request.http(), typed).idempotency(),
                        typed.number("expect")));
        return Replies.done(request, typed);
    }

    @Post
    @RequiresRole(AccessLevel.GM)
    HttpResponse<String> load(RequestContext request, RequestBody<RulebookFiles> file) {
        FormData typed = Replies.asked(request.query());
        byte[] bytes = file.bytes();
        Function<Campaign, Submission> changes = today -> Submission.of(
                request.campaign(), request.author(), Instruction.of(files.changesTo(Rulebook.of(today), bytes)));
        if (!typed.get("intent").equals("apply")) {
            Submission foreseen =
                    changes.apply(pages.views().snapshot(request.today()).campaign());
            String summary = PreviewView.of(commandService.dryRun(foreseen).get(0))
                    .entry()
                    .summary();
            return HttpResponse.ok(Pages.TEMPLATES
                    .pagesFilePreview(summary, digestOf(foreseen))
                    .render());
        }
        commandService.sendDerived(
                request.campaign(), changes.andThen(it -> asPreviewed(it, typed.orNull("previewed"))));
        return Replies.goTo(request.http(), Frame.pathOf(request.campaign()) + "/rulebook");
    }

    private Submission asPreviewed(Submission submission, @Nullable String digest) {
        if (digest != null && !digest.equals(digestOf(submission))) {
            throw CampaignStream.MOVED_ON
                    .because(
                            "The rules or the file have changed since the preview, so the file would now do something else. Nothing was recorded. Preview it again.")
                    .raise();
        }
        return submission;
    }

    private String digestOf(Submission submission) {
        return Hashes.of(
                Hashes.canonical(commandService.ledger().json().stored().valueToTree(submission.instruction())));
    }
}
