package org.ledgerdemain.application.imports.reading;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.rulebook.RulebookShape;

/** The context in which one file is read. It hands out the user's answers, and collects questions, omissions and mistakes. */
public final class ImportContext {
    /** The answer that leaves rows or a column out. */
    public static final String LEAVE_OUT = "leave-out";

    private static final RefusalType MISTAKES =
            RefusalType.of(RefusalType.Kind.MALFORMED, "file-mistakes", "The file cannot be imported");
    private static final int MISTAKES_NAMED = 10;

    private final Map<String, String> answers;
    private final Game game;
    private final List<TableMapping> tables = new ArrayList<>();
    private final Map<String, Question> questions = new LinkedHashMap<>();
    private final List<String> added = new ArrayList<>();
    private final List<String> changed = new ArrayList<>();
    private final List<LeftOut> leftOut = new ArrayList<>();
    private final List<String> mistakes = new ArrayList<>();
    private Campaign campaign;
    private RulebookShape shape;

    public ImportContext(Map<String, String> answers, Game game, Campaign campaign) {
        this.answers = answers;
        this.game = game;
        this.campaign = campaign;
        this.shape = game.shapeIn(campaign);
    }

    /** To be thrown, for a file that cannot be read on from here. */
    public static RefusedException unreadable(String detail, Object... values) {
        return MISTAKES.because(detail, values).raise();
    }

    public Game game() {
        return game;
    }

    public Campaign campaign() {
        return campaign;
    }

    public RulebookShape shape() {
        return shape;
    }

    /** What is read from here on meets the campaign as this command would leave it. A refusal is thrown. */
    public void suppose(GameCommand command) {
        Verdict verdict = game.decide(campaign, command);
        verdict.objection().ifPresent(refusal -> {
            throw refusal.raise();
        });
        campaign = campaign.evolve(((Verdict.Possible) verdict).events());
        shape = game.shapeIn(campaign);
    }

    public int questionsLeft() {
        return Limits.IMPORT_QUESTIONS - questions.size();
    }

    public void shows(TableMapping table) {
        tables.add(table);
    }

    public Optional<String> given(String name) {
        return Optional.ofNullable(answers.get(name)).map(String::strip).filter(answer -> !answer.isEmpty());
    }

    /** Nothing, until it is answered or has an answer that is assumed. */
    public Optional<String> askOne(String name, String prompt, List<String> choices, @Nullable String assumed) {
        return ask(new Question(
                name,
                prompt,
                Question.Form.ONE,
                choices,
                given(name).map(answer -> choice(name, answer, choices)).orElse(assumed)));
    }

    public Optional<List<String>> askMany(String name, String prompt, List<String> choices) {
        Optional<List<String>> chosen = given(name)
                .map(answer -> Arrays.stream(answer.split(",", -1))
                        .map(part -> choice(name, part, choices))
                        .distinct()
                        .toList());
        ask(new Question(
                name,
                prompt,
                Question.Form.MANY,
                choices,
                chosen.map(all -> String.join(",", all)).orElse(null)));
        return chosen;
    }

    public Optional<String> askText(String name, String prompt, List<String> suggestions, @Nullable String assumed) {
        return ask(new Question(
                name, prompt, Question.Form.TEXT, suggestions, given(name).orElse(assumed)));
    }

    public void adds(String words) {
        added.add(words);
    }

    public void changes(String words) {
        changed.add(words);
    }

    public void leaveOut(@Nullable Place place, String what, String why) {
        leftOut.add(new LeftOut(
                place == null ? null : place.line(),
                BadInput.clip(what),
                why,
                place == null || place.file().isEmpty() ? null : place.file()));
    }

    /** Reads one row or document. A field at fault becomes a mistake on its line, and the others are still read. */
    public void attempt(Place place, Runnable reading) {
        try {
            reading.run();
        } catch (InvalidField invalid) {
            mistake(place, invalid.getMessage() + ".");
        }
    }

    public void mistake(Place place, String sentence) {
        mistakes.add(place.inWords() + ": " + sentence);
    }

    public ParsedFile finish(Optional<? extends Command> command) {
        int more = mistakes.size() - MISTAKES_NAMED;
        Refusal refusal = mistakes.isEmpty()
                ? null
                : MISTAKES.because(
                        "{}{} Nothing was imported; mend the file and load it again.",
                        mistakes.stream().limit(MISTAKES_NAMED).collect(joining(" ")),
                        more > 0 ? " And " + Phrase.number(more) + " more." : "");
        List<Question> asked = List.copyOf(questions.values());
        var waiting = new ParsedFile(null, List.of(), List.of(), List.of(), asked, List.copyOf(tables), refusal);
        List<LeftOut> byLine = leftOut.stream()
                .sorted(Comparator.comparing((LeftOut it) -> requireNonNullElse(it.file(), ""))
                        .thenComparing(it -> requireNonNullElse(it.line(), 0)))
                .toList();
        return waiting.open().isEmpty() && refusal == null
                ? new ParsedFile(
                        command.orElse(null),
                        List.copyOf(added),
                        List.copyOf(changed),
                        byLine,
                        asked,
                        waiting.tables(),
                        null)
                : waiting;
    }

    private Optional<String> ask(Question question) {
        questions.putIfAbsent(question.name(), question);
        if (questions.size() > Limits.IMPORT_QUESTIONS) {
            throw unreadable(
                    "The file names more than {} classes or lists that this campaign lacks. Check that its columns are headed rightly.",
                    Limits.IMPORT_QUESTIONS);
        }
        return Optional.ofNullable(question.answer());
    }

    public static String choice(String name, String answer, List<String> choices) {
        return choices.stream()
                .filter(answer::equals)
                .findFirst()
                .or(() -> Spellings.among(answer, choices))
                .orElseThrow(() -> Refusal.INVALID_FIELD
                        .because("{} must be among: {}.", name, String.join(", ", choices))
                        .raise());
    }
}
