package org.ledgerdemain.web.pages.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.commands.CommandService;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.money.Shortfall;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.CommandRows;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.forms.Menu;
import org.ledgerdemain.web.pages.Few;
import org.ledgerdemain.web.problems.Problem;

/**
 * A correction with its effect, as far as it is typed.
 *
 * @param refused why it cannot be previewed as it stands
 */
public record CorrectionPage(
        EntryView entry,
        FormData typed,
        List<CommandForm> commands,
        List<Clash> conflicts,
        @Nullable PreviewView preview,
        @Nullable Problem refused,
        Map<String, List<Field.Choice>> menu) {
    private static final int MOST_OPEN = 20;
    private static final String RESTS_ON_NOTHING =
            "It names someone or something that the corrected past does not have by then. Strike it too, name another, or put that in earlier.";

    /**
     * A later entry that the corrected past refuses, with the GM's answer so far.
     *
     * @param typed keeps the cause, which the preview no longer gives once the conflict is answered
     */
    public record Clash(EntryView entry, FormData typed, List<CommandForm> commands) {}

    /** The dry run is made only once the GM has typed something. */
    static CorrectionPage of(QueryContext context, CommandService commandService, Draft asTyped, boolean previews) {
        Draft draft = asTyped;
        var choices = new Choices(context, true);
        Json json = commandService.ledger().json();
        PreviewView preview = null;
        Problem refused = null;
        try {
            // An answer whose conflict has gone away would still be followed, so it is dropped.
            while (previews && (preview == null || !preview.needlessAnswers().isEmpty())) {
                draft = preview == null ? draft : draft.withoutAnswersTo(preview.needlessAnswers());
                preview = PreviewView.of(commandService
                        .dryRun(Submission.of(
                                context.id(),
                                context.reader(),
                                json.readInstruction(draft.toJson(choices, "…"), context.game())))
                        .get(0));
            }
        } catch (RefusedException | InvalidField e) {
            preview = null;
            refused = Problem.of(e);
        }
        FormData typed = preview == null ? draft.typed() : withConflicts(draft.typed(), preview);
        Function<FormData, List<CommandForm>> forms = part -> new CommandRows("now").forms(choices, json, part);
        List<Clash> conflicts = typed.numbered("conflict").entrySet().stream()
                .map(it -> new Clash(context.ask(new GetEntry(it.getKey())), it.getValue(), forms.apply(it.getValue())))
                .toList();
        return new CorrectionPage(
                context.ask(new GetEntry(draft.entry())),
                typed,
                forms.apply(typed),
                conflicts,
                preview,
                refused,
                Menu.of(context.game(), context.reader()));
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
                        .count()
                + Draft.numbersIn(typed, "unshown").size();
    }

    /** Those that were struck together, with no box of their own. */
    public int struckUnshown() {
        return Draft.numbersIn(typed, "struck").size();
    }

    public boolean strikes() {
        return typed.get("way").equals("strike");
    }

    /** An unanswered conflict that has gone away is dropped. */
    private static FormData withConflicts(FormData before, PreviewView preview) {
        FormData typed = before;
        for (Map.Entry<Integer, FormData> old : before.numbered("conflict").entrySet()) {
            typed = old.getValue().get("answer").isEmpty() ? typed.without("conflict." + old.getKey()) : typed;
        }
        typed = typed.with(
                "unshown",
                preview.conflicts().stream()
                        .skip(MOST_OPEN)
                        .map(it -> String.valueOf(it.entry()))
                        .collect(joining(" ")));
        for (PreviewView.ConflictView conflict : Few.first(preview.conflicts(), MOST_OPEN)) {
            Shortfall shortfall = conflict.shortfall();
            typed = typed.plus(
                    "conflict." + conflict.entry(),
                    FormData.of(
                            "cause",
                            conflict.code().equals(Refusal.UNKNOWN_ID.code()) ? RESTS_ON_NOTHING : conflict.detail(),
                            "rule",
                            conflict.code().equals(Refusal.UNKNOWN_ID.code())
                                    ? ""
                                    : requireNonNullElse(conflict.rule(), ""),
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
