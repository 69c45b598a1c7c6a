package org.ledgerdemain.web.pages.audit;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.money.Shortfall;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.Menu;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.problems.Problem;

/**
 * A correction with its effect, as far as it is typed.
 *
 * @param refused why it cannot be previewed as it stands
 */
public record CorrectionPage(
        EntryView entry,
        Typed typed,
        List<CommandForm> commands,
        List<Clash> conflicts,
        @Nullable PreviewView preview,
        @Nullable Problem refused,
        Map<String, List<Field.Choice>> menu) {
    private static final String RESTS_ON_NOTHING =
            "It rests on something that no longer happens. Answer any earlier conflict first; this one may then go away.";

    /**
     * A later entry that the corrected past refuses, with the GM's answer so far.
     *
     * @param typed keeps the cause, which the preview no longer gives once the conflict is answered
     */
    public record Clash(EntryView entry, Typed typed, List<CommandForm> commands) {}

    /** The dry run is made only once the GM has typed something. */
    static CorrectionPage of(Reading reading, Desk desk, Draft asTyped, boolean previews) {
        Draft draft = asTyped;
        var choices = new Choices(reading, true);
        Json json = desk.ledger().json();
        PreviewView preview = null;
        Problem refused = null;
        try {
            // An answer whose conflict has gone away would still be followed, so it is dropped.
            while (previews && (preview == null || !preview.needlessAnswers().isEmpty())) {
                draft = preview == null ? draft : draft.withoutAnswersTo(preview.needlessAnswers());
                preview = desk.preview(Submission.of(
                        reading.id(),
                        reading.audience().reader(),
                        json.readInstruction(draft.toJson(choices, "…"), reading.game())));
            }
        } catch (RefusedException | InvalidField e) {
            preview = null;
            refused = Problem.of(e);
        }
        Typed typed = preview == null ? draft.typed() : withConflicts(draft.typed(), preview);
        Function<Typed, List<CommandForm>> forms = part -> part.rows("now").stream()
                .map(row -> CommandForm.of(choices, json, row))
                .toList();
        List<Clash> conflicts = typed.numbered("conflict").entrySet().stream()
                .map(it ->
                        new Clash(Journal.entry(it.getKey()).read(reading), it.getValue(), forms.apply(it.getValue())))
                .toList();
        return new CorrectionPage(
                Journal.entry(draft.entry()).read(reading),
                typed,
                forms.apply(typed),
                conflicts,
                preview,
                refused,
                Menu.of(reading.game(), reading.audience().reader()));
    }

    public boolean inserts() {
        return typed.get("way").equals("insert");
    }

    public boolean restores() {
        return typed.get("way").equals("restore");
    }

    public long unanswered() {
        return conflicts.stream()
                .filter(clash -> clash.typed().get("answer").isEmpty())
                .count();
    }

    public boolean strikes() {
        return typed.get("way").equals("strike");
    }

    /** An unanswered conflict that has gone away is dropped. */
    private static Typed withConflicts(Typed before, PreviewView preview) {
        Typed typed = before;
        for (Map.Entry<Integer, Typed> old : before.numbered("conflict").entrySet()) {
            typed = old.getValue().get("answer").isEmpty() ? typed.without("conflict." + old.getKey()) : typed;
        }
        for (PreviewView.ConflictView conflict : preview.conflicts()) {
            Shortfall shortfall = conflict.shortfall();
            typed = typed.plus(
                    "conflict." + conflict.entry(),
                    Typed.of(
                            "cause",
                            conflict.code().equals(Refusal.UNKNOWN_ID.code()) ? RESTS_ON_NOTHING : conflict.detail(),
                            "rule",
                            requireNonNullElse(conflict.rule(), ""),
                            "debtor",
                            shortfall == null ? null : shortfall.caster().value(),
                            "lacking",
                            shortfall == null ? null : shortfall.amount().value(),
                            "overridable",
                            conflict.overridable()));
        }
        return typed;
    }
}
