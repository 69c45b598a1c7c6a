package org.ledgerdemain.projections;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.secrecy.SecrecyCommand;
import org.ledgerdemain.projections.audit.Markdown.WriteReplay;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.audit.Sessions.ListSessions;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;

/** What the audit promises, over random play with random corrections. Each try plays both systems through the real ledger. */
@PropertyDefaults(
        tries = 2,
        shrinking = ShrinkingMode.OFF,
        edgeCases = EdgeCasesMode.NONE,
        afterFailure = AfterFailureMode.PREVIOUS_SEED)
@Tag("slow")
class AuditPropertiesTest {
    private static final int ENTRIES = 90;

    /** The fields that tell which entry recorded a thing, and when. */
    private static final List<String> OF_THE_RECORD = List.of(
            "entry",
            "firstEntry",
            "lastEntry",
            "playedAt",
            "seal",
            "corrected",
            "inserted",
            "note",
            "secrecy",
            "hidden");

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @Property(seed = "1")
    void theRecordedViewAsOfAnEntryIsWhatTheLiveViewShowedRightAfterIt(@ForAll("seeds") long seed) {
        inBothSystems(seed, (played, play) -> {
            var live = new TreeMap<Integer, Map<String, JsonNode>>();
            while (played.timeline().size() < ENTRIES) {
                played.play(play, 1).ask(new GetOverview());
                if (played.timeline().size() % 30 == 0) {
                    live.put(played.timeline().size(), played.everyView(played.today(Table.GM)));
                }
            }

            live.forEach((entry, shown) -> assertSame(
                    timeless(played.everyView(played.at(new Moment.AfterEntry(entry), History.RECORDED))),
                    timeless(shown)));
            assertThat(Service.SHARED.readModels.faults(played.id())).isZero();
        });
    }

    @Property(seed = "2")
    void theCorrectedViewsAreThoseOfAFreshCampaignGivenTheCorrectedCommands(@ForAll("seeds") long seed) {
        inBothSystems(seed, (played, play) -> {
            // A reveal names an entry by its number, and the fresh campaign numbers its own.
            List<Step> corrected = played.play(play, ENTRIES)
                    .timeline()
                    .beatsFrom(1)
                    .map(Beat::step)
                    .filter(Objects::nonNull)
                    .filter(step -> !(step.command().command() instanceof SecrecyCommand.RevealEntry))
                    .toList();
            Played fresh = Service.SHARED.start(played.ask(new GetOverview()).system());
            corrected.stream()
                    .skip(1)
                    .forEach(step -> assertThat(fresh.attempt(step.command()))
                            .as("%s", step)
                            .isPresent());

            assertSame(
                    Played.without(OF_THE_RECORD, played.gameViews(played.today(Table.GM))),
                    Played.without(OF_THE_RECORD, fresh.gameViews(fresh.today(Table.GM))));
        });
    }

    @Property(seed = "3")
    void aCommandFollowedByUndoLeavesEveryViewOfTheGameAsItWas(@ForAll("seeds") long seed) {
        inBothSystems(seed, (played, play) -> {
            played.play(play.withUndos(0), ENTRIES / 2);
            for (int round = 0; round < 12; round++) {
                Map<String, JsonNode> before = played.play(play, 2).gameViews(played.today(Table.GM));
                played.play(play, 1).ask(new GetOverview());
                played.send("Undo");

                ((ObjectNode) before.get("overview"))
                        .put("entry", played.timeline().size());
                assertSame(played.gameViews(played.today(Table.GM)), before);
            }
        });
    }

    @Property(seed = "4")
    void exportImportAndExportAgainGivesTheSameEntriesAndViews(@ForAll("seeds") long seed) {
        inBothSystems(seed, (played, play) -> {
            String export = played.play(play, ENTRIES).export(Table.GM);
            Played copy = Service.SHARED.imported(export);

            assertThat(copy.export(Table.GM))
                    .isEqualTo(export.replace(played.id().value(), copy.id().value()));
            assertSame(copy.everyView(copy.today(Table.GM)), played.everyView(played.today(Table.GM)));
        });
    }

    @Property(seed = "5")
    void theNoteOfASecretEntryReachesNoViewerAndTheirExportCanBeToldAsAStory(@ForAll("seeds") long seed) {
        inBothSystems(seed, (played, play) -> {
            play.withSecrets(0.15);
            while (played.timeline().size() < ENTRIES) {
                Instruction next = play.nextAnswered(played.timeline());
                if (!(next.command() instanceof SecrecyCommand.RevealEntry)) {
                    played.attempt(
                            next.secret() ? new Instruction(next.command(), "PLANTED", true, next.override()) : next);
                }
            }
            String export = played.export(Played.VIEWER);

            assertThat(played.export(Table.GM)).contains("PLANTED");
            assertThat(export).doesNotContain("PLANTED");
            for (History history : History.values()) {
                assertThat(played.everyView(new Viewpoint(played.id(), Played.VIEWER, Moment.NOW, history))
                                .toString())
                        .doesNotContain("PLANTED");
            }
            QueryContext offline = played.contextOf(export);
            assertThat(Replay.story(offline, null)).hasSize(ENTRIES);
            offline.ask(new ListSessions(Paging.WIDEST))
                    .items()
                    .forEach(session -> offline.ask(new WriteReplay(session.session(), null, false)));
        });
    }

    private static void inBothSystems(long seed, BiConsumer<Played, RandomPlay> check) {
        for (Played played : List.of(Played.goblins(), Played.scrolls())) {
            check.accept(
                    played,
                    new RandomPlay(seed).withUndos(0.04).withCorrections(0.06).withInsertions(0.03));
        }
    }

    /** What is secret is judged as of today, at every moment. That shows in its marks, and in the Markdown for players. */
    private static Map<String, JsonNode> timeless(Map<String, JsonNode> views) {
        views.keySet().removeIf(name -> name.startsWith("markdown"));
        return Played.without(List.of("secrecy", "hidden"), views);
    }

    private static void assertSame(Map<String, JsonNode> actual, Map<String, JsonNode> expected) {
        assertThat(actual.keySet()).isEqualTo(expected.keySet());
        expected.forEach((name, view) -> assertThat(actual.get(name)).as(name).isEqualTo(view));
    }
}
