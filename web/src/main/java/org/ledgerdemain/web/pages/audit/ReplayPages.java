package org.ledgerdemain.web.pages.audit;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.audit.Replay.RecapStretch;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.projections.audit.Sessions.ListSessions;
import org.ledgerdemain.projections.audit.Stretch;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.recap.Recap;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(value = Frame.PATH, produces = Pages.HTML)
@RequiresRole(AccessLevel.VIEWER)
record ReplayPages(Pages pages) {
    private static final int LISTED = 50;

    @Get("/sessions")
    String sessions(RequestContext request) {
        return pages.showToday(request, (context, frame) -> {
            int count = GameSession.all(context.campaign()).size();
            int end = Math.max(
                    0, Math.min(count, requireNonNullElse(request.query().number("upTo"), Integer.MAX_VALUE)));
            int start = Math.max(0, end - LISTED);
            var newestFirst = new ArrayList<>(context.ask(new ListSessions(new Paging(start, Math.max(1, end - start))))
                    .items());
            Collections.reverse(newestFirst);
            Sessions.SessionView last = newestFirst.stream()
                    .filter(it -> !it.open() && end == count)
                    .findFirst()
                    .orElse(null);
            List<Recap.Paragraph> recap =
                    last == null ? List.of() : context.ask(new RecapStretch(Stretch.of(last.session())));
            List<Recap.Paragraph> since =
                    last == null || !Stretch.after(last.session()).existsIn(context.whole())
                            ? List.of()
                            : context.ask(new RecapStretch(Stretch.after(last.session())));
            return Pages.TEMPLATES.pagesSessions(
                    frame,
                    newestFirst,
                    last,
                    since.isEmpty()
                            ? recap
                            : recap.stream()
                                    .filter(it -> it.topic().isOfDeeds())
                                    .toList(),
                    since,
                    start == 0 ? null : request.query().with("upTo", start));
        });
    }

    @Get("/sessions/{number}")
    HttpResponse<String> session(RequestContext request, @PathVariable int number) {
        return replay(request, context -> Stretch.of(number));
    }

    @Get("/breaks/{number}")
    HttpResponse<String> weeksAfter(RequestContext request, @PathVariable int number) {
        return replay(request, context -> Stretch.after(number));
    }

    /** Those in which an entry lies. */
    @Get("/breaks")
    HttpResponse<String> weeksOf(RequestContext request) {
        return replay(
                request,
                context -> Stretch.after(GameSession.all(
                                context.at(request.query().moment("entry").orElse(Moment.NOW), History.CORRECTED)
                                        .campaign())
                        .stream()
                        .filter(it -> it.closed() != null)
                        .reduce((earlier, later) -> later)
                        .map(GameSession::number)
                        .orElse(0)));
    }

    private HttpResponse<String> replay(RequestContext request, Function<QueryContext, Stretch> stretch) {
        return pages.read(request, request.today(), (context, frame) -> {
            ReplayPage page = ReplayPage.of(context, frame, stretch.apply(context), request.query());
            return HttpResponse.ok(Pages.TEMPLATES.pagesReplay(frame, page).render())
                    .header("HX-Replace-Url", page.urlOfStep(page.step()));
        });
    }
}
