package org.ledgerdemain.web.pages.audit;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.List;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.journal.EntryView;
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

@Controller(value = Frame.PATH + "/entries/{number}/correct", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@Needs(Clearance.GM)
final class CorrectionPages {
    private final Pages pages;
    private final Desk desk;
    private final Ledger ledger;

    CorrectionPages(Pages pages, Desk desk) {
        this.pages = pages;
        this.desk = desk;
        this.ledger = desk.ledger();
    }

    @Get
    String begin(Visit visit, @PathVariable int number) {
        Draft draft = Draft.begun(
                number,
                Replies.asked(visit.query()),
                timelineWith(visit, number).chronicle(),
                ledger.json());
        return draw(visit, draft, draft.way() == Draft.Way.STRIKE || draft.way() == Draft.Way.RESTORE);
    }

    @Post
    String preview(Visit visit, @PathVariable int number, Sent<Typed> body) {
        Typed typed = Replies.posted(body);
        boolean typesOn = typed.get("intent").equals("redraw")
                || typed.values().values().stream().anyMatch(List.of("borrow")::equals);
        return draw(
                visit,
                new Draft(number, typed, timelineWith(visit, number).chronicle(), ledger.json()).tidied(),
                !typesOn);
    }

    /** What is sent is what was previewed, and it is refused if play has moved on since. */
    @Post("/confirm")
    HttpResponse<String> confirm(Visit visit, @PathVariable int number, Sent<Typed> body) {
        Typed typed = Replies.posted(body);
        Timeline timeline = timelineWith(visit, number);
        Game game = ledger.gameOf(visit.campaign());
        var choices =
                new Choices(Reading.folded(visit.campaign(), game, timeline, visit.author(), History.CORRECTED), true);
        Instruction correction = ledger.json()
                .readInstruction(
                        new Draft(number, typed, timeline.chronicle(), ledger.json()).toJson(choices, ""), game);

        EntryView made = desk.submit(new Submission(
                visit.campaign(),
                visit.author(),
                correction,
                Tap.of(visit.query().request(), typed).idempotency(),
                typed.number("expect")));
        return Replies.goTo(visit.query().request(), Frame.pathOf(visit.campaign()) + "/entries/" + made.entry());
    }

    private Timeline timelineWith(Visit visit, int number) {
        Timeline timeline = ledger.streams().get(visit.campaign()).timeline();
        if (!timeline.chronicle().has(number)) {
            throw Reading.notFound("entry", String.valueOf(number));
        }
        return timeline;
    }

    private String draw(Visit visit, Draft draft, boolean previews) {
        return pages.showToday(
                visit,
                (reading, frame) ->
                        Pages.TEMPLATES.pagesCorrection(frame, CorrectionPage.of(reading, desk, draft, previews)));
    }
}
