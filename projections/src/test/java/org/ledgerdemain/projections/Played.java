package org.ledgerdemain.projections;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.exports.Export;
import org.ledgerdemain.application.exports.ExportReader;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.projections.audit.PreviewView;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.FindOpenEntries;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;

/** One campaign of a {@link Service}. */
public record Played(Service service, CampaignId id) {
    public static final Author VIEWER = new Author("v", "Vera", Role.VIEWER, List.of());

    /** She plays Ilsa. */
    public static final Author ANN = new Author("a", "Ann", Role.PLAYER, List.of(new CasterId("ilsa")));

    private static final YAMLMapper YAML = new YAMLMapper();

    public static Played goblins() {
        return Service.SHARED.start(GoblinsAndGreatswords.ID);
    }

    public static Played scrolls() {
        return Service.SHARED.start(StudyScrollsSystem.ID);
    }

    /** The GM's commands, one on each line, as {@code Type field: value, field: value}. */
    public Played given(String commands) {
        commands.lines().forEach(this::send);
        return this;
    }

    public EntryView send(String command) {
        return send(Table.GM, command);
    }

    public EntryView send(Author author, String command) {
        return service.submit(Submission.of(id, author, instruction(command)));
    }

    public PreviewView preview(Author author, String command) {
        return PreviewView.of(service.commands
                .dryRun(Submission.of(id, author, instruction(command)))
                .get(0));
    }

    public Instruction instruction(String command) {
        return service.ledger
                .json()
                .readInstruction(
                        yaml("{type: " + command.strip().replaceFirst(" ", ", ") + "}"), service.ledger.gameOf(id));
    }

    public static JsonNode yaml(String text) {
        try {
            return YAML.readTree(text);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Refusal refusalOf(ThrowingCallable action) {
        RefusedException refused = catchThrowableOfType(RefusedException.class, action);
        assertThat(refused).as("a refusal").isNotNull();
        return refused.refusal();
    }

    /** As the GM, today. */
    public <T> T ask(Query<T> view) {
        return ask(today(Table.GM), view);
    }

    /** What a terminal gets from an export, with no database. */
    public QueryContext contextOf(String export) {
        try {
            var reader = new ExportReader(service.ledger.json(), new ByteArrayInputStream(export.getBytes(UTF_8)));
            Timeline timeline = Verifier.verify(
                            service.ledger.games(), service.ledger.json(), reader.header(), reader, entry -> {})
                    .timeline();
            return QueryContext.folded(id, service.ledger.gameOf(id), timeline, Table.GM, History.CORRECTED);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Timeline timeline() {
        return service.ledger.streams().get(id).timeline();
    }

    public Viewpoint today(Author reader) {
        return Viewpoint.today(id, reader);
    }

    public Viewpoint at(Moment moment, History history) {
        return new Viewpoint(id, Table.GM, moment, history);
    }

    public <T> T ask(Viewpoint viewpoint, Query<T> view) {
        return service.readModels.ask(viewpoint, view);
    }

    public JsonNode wire(Object answer) {
        return service.ledger.json().wire().valueToTree(answer);
    }

    /** Plays on until so many more entries are recorded. */
    public Played play(RandomPlay play, int entries) {
        for (int end = timeline().size() + entries; timeline().size() < end; ) {
            attempt(play.nextAnswered(timeline()));
        }
        return this;
    }

    /** Nothing, if the rules refuse it. */
    public Optional<EntryView> attempt(Instruction instruction) {
        try {
            return Optional.of(service.submit(Submission.of(id, Table.GM, instruction)));
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    public String export(Author reader) {
        return Export.lines(service.ledger, service.ledger.streams().get(id), ask(today(reader), new FindOpenEntries()))
                .collect(joining());
    }

    /** Every view by name, as a client gets it. */
    public Map<String, JsonNode> everyView(Viewpoint viewpoint) {
        return views(viewpoint, EveryView::of);
    }

    /** The views of how the game stands, without those of how the record came about. */
    public Map<String, JsonNode> gameViews(Viewpoint viewpoint) {
        return views(viewpoint, EveryView::ofTheGame);
    }

    /** The same without the history of each figure. */
    public Map<String, JsonNode> stateViews(Viewpoint viewpoint) {
        return views(viewpoint, context -> {
            Map<String, Supplier<?>> views = EveryView.ofTheGame(context);
            views.keySet().removeIf(name -> name.startsWith("why "));
            return views;
        });
    }

    /** Takes the fields of these names out of the views, at any depth. */
    public static Map<String, JsonNode> without(List<String> fields, Map<String, JsonNode> views) {
        views.values()
                .forEach(view -> fields.forEach(
                        field -> view.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field))));
        return views;
    }

    private Map<String, JsonNode> views(Viewpoint viewpoint, Function<QueryContext, Map<String, Supplier<?>>> wanted) {
        var answers = new TreeMap<String, JsonNode>();
        wanted.apply(service.readModels.snapshot(viewpoint))
                .forEach((name, view) -> answers.put(name, wire(view.get())));
        ((ObjectNode) answers.get("overview")).remove("id");
        return answers;
    }
}
