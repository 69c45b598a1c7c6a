package org.ledgerdemain.projections.audit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.exports.Withheld;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.JournalRow;
import org.ledgerdemain.projections.journal.Scene;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.StepView;

/**
 * One entry of a story, with what it changed.
 *
 * @param when its day and hour in words, in the world's calendar if there is one
 * @param hours how far it moved the clock
 */
public record Passage(
        int entry,
        @Nullable Integer session,
        int day,
        int hour,
        String when,
        String by,
        EntryStatus status,
        String summary,
        @Nullable String note,
        long hours,
        List<Difference> changes) {
    private static final String GAP = "(A gap: this entry is hidden, or cannot be told without one that is.)";

    /** An entry in its place, with the timeline that words it, and the campaign on both sides. */
    record Cut(History history, Timeline timeline, Scene scene, Campaign before, Campaign after) {
        /** A game session or a moment may end between the steps of one entry. It is told whole, with only those steps' changes. */
        static Cut corrected(Timeline timeline, Scene scene) {
            int entry = scene.entry().number();
            boolean partial =
                    scene.beats().size() < timeline.chronicle().stepsOf(entry).size();
            return new Cut(
                    History.CORRECTED,
                    timeline,
                    partial ? Scene.of(timeline.beatsOf(entry)) : scene,
                    scene.before(),
                    scene.after());
        }

        /** On the recorded timeline a correction changes the campaign at the moment at which it is made. */
        static Cut recorded(Timeline then) {
            return new Cut(
                    History.RECORDED,
                    then,
                    Scene.of(then.beatsOf(then.size())),
                    then.asRecordedAt(then.size() - 1).today(),
                    then.today());
        }
    }

    /** Nothing, if the entry is hidden or does not concern the caster who is asked for. */
    static Optional<Passage> of(Reading reading, Cut cut, @Nullable String caster) {
        JournalRow row = JournalRow.of(reading.game(), cut.timeline(), cut.scene());
        Vantage vantage = reading.vantage();
        Comparison change = Comparison.of(reading, cut.before(), cut.after());
        List<Difference> changes = change.changes().stream()
                .filter(it -> caster == null || it.caster().value().equals(caster))
                .toList();
        return EntryView.of(row, vantage.timeline().chronicle(), cut.history(), reading.audience())
                .filter(view -> caster == null
                        || !changes.isEmpty()
                        || view.command().command() instanceof Withheld
                        || new Search(caster, null, null, null, null, null).matches(row, view, reading.audience()))
                .map(view -> new Passage(
                        view.entry(),
                        view.session(),
                        view.day(),
                        view.hour(),
                        reading.words(new GameTime(view.day(), view.hour())),
                        view.by(),
                        view.status(),
                        cut.scene().entry().command() instanceof Withheld
                                ? (GAP + " " + view.summary()).strip()
                                : summary(view, cut.history()),
                        view.command().note(),
                        change.hours(),
                        changes));
    }

    private static String summary(EntryView view, History history) {

        boolean reworded =
                history == History.CORRECTED && view.status() == EntryStatus.RESTATED && view.amendments() != null;
        return reworded ? view.gameSteps().stream().map(StepView::summary).collect(joining(" ")) : view.summary();
    }
}
