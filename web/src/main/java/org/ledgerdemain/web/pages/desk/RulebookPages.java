package org.ledgerdemain.web.pages.desk;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(value = Frame.PATH + "/rulebook", produces = Pages.HTML)
@Consumes(MediaType.ALL)
final class RulebookPages {
    private final Pages pages;
    private final Desk desk;
    private final RulebookFiles files;

    RulebookPages(Pages pages, Desk desk, RulebookFiles files) {
        this.pages = pages;
        this.desk = desk;
        this.files = files;
    }

    @Get
    @Needs(Clearance.VIEWER)
    String rulebook(Visit visit) {
        return pages.show(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesRulebook(
                        frame,
                        Rulebook.of(reading.campaign()),
                        reading.game().system().shape()));
    }

    @Post
    @Needs(Clearance.GM)
    HttpResponse<String> load(Visit visit, Sent<RulebookFiles> file) {
        Typed typed = Replies.asked(visit.query());
        Timeline timeline = desk.ledger().streams().get(visit.campaign()).timeline();
        Instruction changes = Instruction.of(files.changesTo(Rulebook.of(timeline.today()), file.bytes()));
        String digest = Hashes.of(Hashes.canonical(desk.ledger().json().stored().valueToTree(changes)));
        if (!typed.get("intent").equals("apply")) {
            String summary = desk.preview(Submission.of(visit.campaign(), visit.author(), changes))
                    .entry()
                    .summary();
            return HttpResponse.ok(
                    Pages.TEMPLATES.pagesFilePreview(summary, digest).render());
        }
        if (!requireNonNullElse(typed.orNull("previewed"), digest).equals(digest)) {
            throw CampaignStream.MOVED_ON
                    .because(
                            "The rules or the file have changed since the preview, so the file would now do something else. Nothing was recorded. Preview it again.")
                    .raise();
        }
        desk.submit(new Submission(visit.campaign(), visit.author(), changes, null, timeline.size()));
        return Replies.goTo(visit.query().request(), Frame.pathOf(visit.campaign()) + "/rulebook");
    }
}
