package org.ledgerdemain.projections;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.projections.audit.Audits.CompareSince;
import org.ledgerdemain.projections.audit.Comparison;
import org.ledgerdemain.projections.changes.Change;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.query.Paging;

/**
 * Where two moments differ in anything that a view shows, their difference names it. This goes through {@link EveryView},
 * so a view or a field that is added there is held to it too.
 */
@Tag("slow")
class DifferencePropertiesTest {
    private static final int ENTRIES = 120;

    /** These tell how the state came about, word it, or follow from the clock, which a comparison gives by itself. */
    private static final List<String> NO_STATE = List.of(
            "entry",
            "history",
            "firstEntry",
            "lastEntry",
            "playedAt",
            "seal",
            "words",
            "whyNot",
            "totals",
            "debtorName",
            "creditorName");

    /** For each field of a sheet, the changes that name it. A field that is not here fails the test. */
    private static final Map<String, Set<String>> SHEET = Map.ofEntries(
            Map.entry("name", Set.of("name")),
            Map.entry("class", Set.of("calling")),
            Map.entry("lists", Set.of("calling")),
            Map.entry("church", Set.of("calling")),
            Map.entry("npc", Set.of("calling")),
            Map.entry("hidden", Set.of("hidden")),
            Map.entry("level", Set.of("level")),
            Map.entry("title", Set.of("title")),
            Map.entry("intelligence", Set.of("scores")),
            Map.entry("wisdom", Set.of("scores")),
            Map.entry("dexterity", Set.of("scores")),
            Map.entry("life", Set.of("life")),
            Map.entry("adventuring", Set.of("adventuring")),
            Map.entry("purse", Set.of("purse")),
            Map.entry("slots", Set.of("slots", "slots-today")),
            Map.entry("slotsAtDawn", Set.of("slots-a-day", "slots-today")),
            Map.entry("memory", Set.of("memory")),
            Map.entry("memorized", Set.of("memorized")),
            Map.entry("freePicks", Set.of("free-picks")),
            Map.entry("held", Set.of("held")),
            Map.entry("studied", Set.of("studied")),
            Map.entry("giftsWaiting", Set.of("gifts")),
            Map.entry("master", Set.of("master")),
            Map.entry("booked", Set.of("booked")));

    /** The lists whose every item is a thing with an id. */
    private static final Map<String, String> THINGS = Map.of(
            "debts",
            "debt",
            "downtime",
            "project",
            "scrolls",
            "scroll",
            "books",
            "book",
            "contacts",
            "contact",
            "items",
            "item",
            "effects",
            "effect",
            "notes",
            "note");

    private static final Map<String, String> OF_THE_CAMPAIGN =
            Map.of("rulebook", "rules", "rules", "rules", "calendar", "calendar", "sessions", "sessions");

    @ParameterizedTest
    @CsvSource({
        "goblins-and-greatswords, 1, gm",
        "goblins-and-greatswords, 2, viewer",
        "study-scrolls, 3, gm",
        "study-scrolls, 4, viewer"
    })
    void whateverAViewShowsOtherwiseIsNamed(String system, long seed, String role) {
        Played played = Service.SHARED
                .start(system)
                .play(new RandomPlay(seed).withSecrets(0.08).withCorrections(0.05), ENTRIES);
        Author reader = role.equals("gm") ? Table.GM : Played.VIEWER;
        var random = new Random(seed);
        List<Look> looks =
                played.ask(played.today(reader), new SearchJournal(Search.ALL, Paging.WIDEST)).items().stream()
                        .map(entry -> new Viewpoint(
                                played.id(),
                                reader,
                                new Moment.AfterEntry(entry.entry()),
                                random.nextInt(4) == 0 ? History.RECORDED : History.CORRECTED))
                        .map(viewpoint -> new Look(viewpoint, Played.without(NO_STATE, played.stateViews(viewpoint))))
                        .toList();
        var named = new HashSet<String>();

        for (int i = 1; i < looks.size(); i++) {
            for (Look from : List.of(looks.get(i - 1), looks.get(random.nextInt(looks.size())))) {
                Look to = looks.get(i);
                Comparison comparison = played.ask(
                        to.viewpoint(),
                        new CompareSince(
                                from.viewpoint().moment(), from.viewpoint().history()));
                from.views().keySet().stream()
                        .filter(to.views()::containsKey)
                        .forEach(view -> assertNamed(view, from, to, comparison));
                changesIn(comparison).map(Change::what).forEach(named::add);
                comparison
                        .casters()
                        .forEach(it -> assertThat(it.difference().words().isEmpty())
                                .isEqualTo(it.difference().changes().isEmpty()));
            }
        }

        assertThat(named).as("the kinds of change that came up").hasSizeGreaterThan(14);
    }

    private record Look(Viewpoint viewpoint, Map<String, JsonNode> views) {}

    private static void assertNamed(String view, Look from, Look to, Comparison comparison) {
        JsonNode was = from.views().get(view);
        JsonNode now = to.views().get(view);
        String[] name = view.split(" ", -1);
        if (was.equals(now)) {
            return;
        }
        String where = view + " from " + from.viewpoint() + " to " + to.viewpoint() + ": " + was + " and " + now;
        if (view.equals("purses")) {
            differing(was, now)
                    .keySet()
                    .forEach(holder ->
                            assertThat(ofCaster(comparison, holder)).as(where).isNotEmpty());
        } else if (view.equals("sheets")) {
            differing(was, now)
                    .forEach((caster, fields) -> fields.forEach(field -> assertThat(ofCaster(comparison, caster))
                            .as("%s of %s", field, where)
                            .anyMatch(change -> field.isEmpty()
                                    || SHEET.getOrDefault(field, Set.of()).contains(change.what()))));
        } else if (THINGS.containsKey(view)) {
            // A thing's title changes with the name of a spell, and a dead NPC's things leave the lists. Both are named
            // by themselves.
            differing(was, now)
                    .forEach((id, fields) -> assertThat(changesIn(comparison))
                            .as("%s %s of %s", id, fields, where)
                            .anyMatch(it -> (it.what().equals(THINGS.get(view)) && id.equals(it.id()))
                                    || (fields.stream().allMatch(Set.of("title", "assistants", "receipt", "")::contains)
                                            && Set.of("name", "rules", "life").contains(it.what())
                                            && (!fields.contains("")
                                                    || it.what().equals("life")))));
        } else if (OF_THE_CAMPAIGN.containsKey(view)) {
            assertThat(comparison.changes()).as(where).anyMatch(it -> it.what().equals(OF_THE_CAMPAIGN.get(view)));
        } else if (name.length == 2) {
            assertThat(Stream.concat(
                            ofCaster(comparison, name[1]).stream(),
                            changesIn(comparison)
                                    .filter(it -> Set.of("name", "rules").contains(it.what()))))
                    .as(where)
                    .isNotEmpty();
        } else {
            assertThat(!comparison.from().equals(comparison.to())
                            || changesIn(comparison).findAny().isPresent())
                    .as(where)
                    .isTrue();
        }
    }

    /** By id, the fields in which an item differs. An item that only one list has differs in the field "". */
    private static Map<String, List<String>> differing(JsonNode was, JsonNode now) {
        Map<String, JsonNode> earlier = byId(was);
        Map<String, JsonNode> later = byId(now);
        var differing = new TreeMap<String, List<String>>();
        Stream.concat(earlier.keySet().stream(), later.keySet().stream())
                .distinct()
                .forEach(id -> {
                    JsonNode one = earlier.get(id);
                    JsonNode other = later.get(id);
                    List<String> fields = one == null || other == null
                            ? List.of("")
                            : Stream.concat(one.propertyStream(), other.propertyStream())
                                    .map(Map.Entry::getKey)
                                    .distinct()
                                    .filter(field -> !one.path(field).equals(other.path(field)))
                                    .toList();
                    if (!fields.isEmpty()) {
                        differing.put(id, fields);
                    }
                });
        return differing;
    }

    private static Map<String, JsonNode> byId(JsonNode list) {
        return list.findPath("items")
                .valueStream()
                .collect(toMap(item -> item.get("id").asText(), item -> item));
    }

    private static List<Change> ofCaster(Comparison comparison, String caster) {
        return comparison.casters().stream()
                .filter(it -> it.caster().value().equals(caster))
                .flatMap(it -> it.difference().changes().stream())
                .toList();
    }

    private static Stream<Change> changesIn(Comparison comparison) {
        return Stream.concat(
                comparison.changes().stream(),
                comparison.casters().stream().flatMap(it -> it.difference().changes().stream()));
    }
}
