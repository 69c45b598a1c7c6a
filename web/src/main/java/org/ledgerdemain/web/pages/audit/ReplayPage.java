package org.ledgerdemain.web.pages.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.audit.Comparison;
import org.ledgerdemain.projections.audit.Difference;
import org.ledgerdemain.projections.audit.Passage;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.audit.Replay.ReplaySession;
import org.ledgerdemain.projections.audit.Sessions;
import org.ledgerdemain.projections.audit.Standing;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.casters.SystemSheet;
import org.ledgerdemain.projections.effects.EffectView;
import org.ledgerdemain.projections.effects.RunningEffects.ListEffects;
import org.ledgerdemain.projections.money.Purses.ListPurses;
import org.ledgerdemain.projections.money.Purses.PurseView;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.requests.QueryString;

/**
 * One moment of a game session: its whole story, the passage that is being looked at, and the sheets right after it.
 *
 * @param step the index of that passage
 * @param others the members and funds
 * @param then the frame at that moment, with the names that held then
 */
public record ReplayPage(
        Sessions.SessionView session,
        History history,
        List<Passage> story,
        int step,
        List<Sheet> sheets,
        List<PurseView> others,
        List<EffectView> running,
        Comparison standings,
        Comparison recap,
        Frame then,
        SeenCampaign seen) {
    /** The slider asks for a step, and every link for an entry. */
    static ReplayPage of(QueryContext today, Frame frame, int session, QueryString query) {
        History history = query.history("history");
        QueryContext whole = today.at(Moment.NOW, history);
        Replay.Replayed replayed = whole.ask(new ReplaySession(session, null, Paging.WIDEST));
        var story = new ArrayList<>(replayed.story().items());
        for (Long next = replayed.story().nextAfter(); next != null; ) {
            Page<Passage> more = whole.ask(new ReplaySession(session, null, new Paging(next, Limits.PAGE_SIZE)))
                    .story();
            story.addAll(more.items());
            next = more.nextAfter();
        }
        if (story.isEmpty()) {
            throw BadInput.notFound("game session", String.valueOf(session));
        }
        int asked = requireNonNullElseGet(
                query.number("step"),
                () -> story.stream().map(Passage::entry).toList().indexOf(query.number("entry")));
        int step = Math.max(0, Math.min(story.size() - 1, asked));
        QueryContext moment = today.at(new Moment.AfterEntry(story.get(step).entry()), history);
        return new ReplayPage(
                replayed.session(),
                history,
                story,
                step,
                moment.ask(new ListSheets(Paging.WIDEST)).items(),
                moment.ask(new ListPurses(Paging.WIDEST)).items().stream()
                        .filter(it -> it.kind() != PurseHolder.Kind.CASTER)
                        .toList(),
                moment.ask(new ListEffects(null, Paging.WIDEST)).items(),
                Comparison.of(moment, moment.campaign(), moment.campaign()),
                replayed.recap(),
                frame.at(moment.campaign(), query(story.get(step).entry(), history)),
                moment.seen());
    }

    public Passage passage() {
        return story.get(step);
    }

    public String url(int entry, History timeline) {
        return then.url("/sessions/" + session.session() + query(entry, timeline));
    }

    public String urlOfStep(int index) {
        return url(story.get(Math.max(0, Math.min(story.size() - 1, index))).entry(), history);
    }

    public Optional<Difference> changeOf(CasterId caster) {
        return passage().changes().stream()
                .filter(change -> change.caster().equals(caster))
                .findFirst();
    }

    public Optional<String> heldReady(Sheet sheet) {
        return SystemSheet.of(then.game()).heldReady(seen, sheet);
    }

    public List<EffectView> runningOf(CasterId whose) {
        return running.stream().filter(it -> whose.equals(it.caster())).toList();
    }

    public Standing standingOf(CasterId caster) {
        return standings.casters().stream()
                .filter(it -> it.caster().equals(caster))
                .map(it -> requireNonNull(it.after()))
                .findFirst()
                .orElseThrow();
    }

    private static String query(int entry, History history) {
        return "?entry=" + entry + (history == History.RECORDED ? "&history=recorded" : "");
    }
}
