package org.ledgerdemain.web.pages.table;

import static java.util.Objects.requireNonNull;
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
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.delivery.Bell;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.proposals.CommandBatch;
import org.ledgerdemain.projections.proposals.Proposals;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.RefusalNotice;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.pages.outbox.Tap;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

/** The form of any command, and the one place to which every form and button sends its command. */
@Controller(value = Frame.PATH + "/do/{type}", produces = Pages.HTML)
@Consumes(MediaType.ALL)
@Needs(Clearance.PLAYER)
final class CommandPages {
    private final Pages pages;
    private final Desk desk;
    private final Ledger ledger;
    private final Proposals proposals;
    private final Bell bell;

    CommandPages(Pages pages, Desk desk, Proposals proposals, Bell bell) {
        this.pages = pages;
        this.desk = desk;
        this.ledger = desk.ledger();
        this.proposals = proposals;
        this.bell = bell;
    }

    @Get
    String form(Visit visit, @PathVariable String type) {
        return draw(visit, Replies.asked(visit.query()).with("type", type));
    }

    @Post
    HttpResponse<String> send(Visit visit, @PathVariable String type, Sent<Typed> body) {
        Typed typed = Replies.posted(body).with("type", type);
        if (typed.get("intent").equals("redraw")) {
            return HttpResponse.ok(draw(visit, typed));
        }
        Tap tap = Tap.of(visit.query().request(), typed);
        try {
            List<Instruction> commands = commands(visit, typed);
            if (typed.get("intent").equals("preview") && commands.size() == 1) {
                return HttpResponse.ok(Pages.TEMPLATES
                        .pagesTold(foretell(visit, commands), null)
                        .render());
            }
            if (proposals.needsTheGm(visit.campaign(), visit.author(), commands)) {
                return propose(visit, commands, tap);
            }
            List<String> warnings = typed.get("warned").equals("true")
                    ? List.of()
                    : desk.warnings(submission(visit, commands.get(0), typed, tap));
            if (!warnings.isEmpty()) {
                return HttpResponse.ok(Pages.TEMPLATES
                        .pagesWarning(warnings, visit.query().request().getPath(), typed.with("warned", true))
                        .render());
            }
            return record(visit, commands, typed, tap);
        } catch (RefusedException refused) {
            return RefusalNotice.of(refused, visit, typed).replyTo(visit.query().request());
        }
    }

    private String foretell(Visit visit, List<Instruction> commands) {
        if (proposals.needsTheGm(visit.campaign(), visit.author(), commands)) {
            return "This would go to the GM as a proposal.";
        }
        PreviewView preview = desk.preview(Submission.of(visit.campaign(), visit.author(), commands.get(0)));
        return "Not recorded yet: " + preview.entry().summary()
                + preview.warnings().stream().map(" "::concat).collect(joining());
    }

    private HttpResponse<String> propose(Visit visit, List<Instruction> commands, Tap tap) {
        if (!proposals.isFiled(visit.campaign(), visit.author(), tap.once())) {
            ledger.streams().get(visit.campaign()).requireDay(tap.day());
            proposals.file(visit.campaign(), visit.author(), commands, tap.once());
            bell.ring(visit.campaign());
        }
        return Replies.goTo(visit.query().request(), Frame.pathOf(visit.campaign()));
    }

    /** The reply names the day after the entry, since the taps that wait behind a dawn are meant for the new day. */
    private HttpResponse<String> record(Visit visit, List<Instruction> commands, Typed typed, Tap tap) {
        if (commands.size() > 1) {
            new CommandBatch(visit.campaign(), visit.author(), commands, tap.once(), tap.day()).run(desk);
            return Replies.done(visit, typed);
        }
        EntryView entry = desk.submit(submission(visit, commands.get(0), typed, tap));
        Campaign then = new Recorded(ledger.streams().get(visit.campaign()), entry.entry())
                .then()
                .today();
        return Replies.done(visit, withMadeId(typed, entry))
                .header(Tap.DAY, String.valueOf(GameTime.now(then).day()));
    }

    /** A way back that ends in an empty parameter gets the id of the thing that was made. */
    private static Typed withMadeId(Typed typed, EntryView entry) {
        return typed.get("back").endsWith("=") && entry.command().command() instanceof MakingCommand making
                ? typed.with(
                        "back",
                        typed.get("back") + requireNonNull(making.madeId()).value())
                : typed;
    }

    private static Submission submission(Visit visit, Instruction command, Typed typed, Tap tap) {
        return new Submission(
                visit.campaign(), visit.author(), command, tap.idempotency(), typed.number("expect"), tap.day());
    }

    /** The planner sends a loan along with the research that it pays for. */
    private List<Instruction> commands(Visit visit, Typed typed) {
        Game game = ledger.gameOf(visit.campaign());
        var choices = new Choices(
                Reading.folded(
                        visit.campaign(),
                        game,
                        ledger.streams().get(visit.campaign()).timeline(),
                        visit.author(),
                        History.CORRECTED),
                false);
        Stream<Typed> loan = Stream.of(typed.under("loan"))
                .filter(terms -> !terms.isBlank())
                .map(terms -> terms.with("type", "Borrow"));
        return Stream.concat(loan, Stream.of(typed))
                .map(one -> ledger.json()
                        .readInstruction(
                                CommandForm.of(choices, ledger.json(), one).toJson(), game))
                .toList();
    }

    private String draw(Visit visit, Typed typed) {
        return pages.showToday(
                visit,
                (reading, frame) -> Pages.TEMPLATES.pagesCommand(
                        frame,
                        CommandForm.of(new Choices(reading, false), ledger.json(), typed),
                        typed.orNull("back")));
    }
}
