package org.ledgerdemain.web.access;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.projections.csv.CsvTables;
import org.ledgerdemain.web.support.Receiver;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.StreamReader;
import org.ledgerdemain.web.support.TestCampaign;

/** Over random play, no word or id that only hidden entries introduced reaches a viewer, by any way that there is. */
@Tag("slow")
class SecrecyPropertiesTest {
    private static final int ENTRIES = 130;

    static Stream<Arguments> plays() {
        return LongStream.rangeClosed(1, Long.getLong("secrecySeeds", 1))
                .boxed()
                .flatMap(seed -> Stream.of(TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN)
                        .map(system -> Arguments.of(system, seed)));
    }

    @ParameterizedTest
    @MethodSource("plays")
    void nothingHiddenReachesAViewer(String system, long seed) throws Exception {
        TestCampaign gm = new SecretivePlay(system, seed).until(ENTRIES);
        TestCampaign viewer = gm.as("viewer");
        assertThat(gm.get("/entries?limit=1000").text()).contains(SecretivePlay.THING, SecretivePlay.WORDS);
        assertThat(viewer.get("/entries?limit=1000").each("entry")).hasSizeGreaterThan(ENTRIES / 5);

        for (String path : paths(gm, viewer)) {
            Reply reply = viewer.client().get(path);
            assertThat(reply.status()).as(path).isLessThan(500);
            assertUnmarked(path, reply.text());
        }
        for (String caster : viewer.get("/casters").each("id")) {
            for (String spell : viewer.get("/spells?limit=12").each("id")) {
                assertUnmarked(
                        "a plan",
                        viewer.post("/research-plan", "{caster: '%s', spell: '%s'}".formatted(caster, spell))
                                .text());
            }
        }
        assertUnmarked(
                "the GM's Markdown for a wiki", gm.get("/sessions/1/replay.md").text());
        String last =
                gm.play("{type: 'AddContact', name: 'The last'}").at("/entry").asText();
        assertUnmarked("the stream", streamed(viewer, last));
        assertUnmarked("a subscriber", delivered(gm));
    }

    /** Every route that a viewer can read, for each thing that they can name, today and at moments on both timelines. */
    private static Set<String> paths(TestCampaign gm, TestCampaign viewer) {
        List<String> casters = viewer.get("/purses").each("id");
        List<String> entries = viewer.get("/entries?limit=1000").each("entry");
        Map<String, List<String>> variables = Map.of(
                "campaign", List.of(gm.id()),
                "id", casters,
                "number",
                        IntStream.rangeClosed(1, ENTRIES)
                                .mapToObj(String::valueOf)
                                .toList(),
                "name", CsvTables.names(),
                "figure", figures(viewer, casters));
        int today = gm.get("").at("/day").asInt();
        List<String> moments = List.of(
                "?history=recorded&limit=1000",
                "?day=" + (today + 1) / 2,
                "?history=recorded&day=" + (today + 2) / 3,
                "?history=recorded&entry=" + entries.get(entries.size() * 2 / 3));
        var paths = new LinkedHashSet<String>();
        for (String route : EveryRouteTest.readableByAViewer()) {
            List<String> each = EveryRouteTest.expand(route, variables);
            each.forEach(path -> paths.add(path + "?limit=1000"));
            each.stream()
                    .limit(route.contains("{number}") ? 3 : 20)
                    .forEach(path -> moments.forEach(moment -> paths.add(path + moment)));
        }
        return paths;
    }

    private static List<String> figures(TestCampaign viewer, List<String> casters) {
        return Stream.of(
                        casters.stream()
                                .flatMap(id -> Stream.of("caster:", "purse:", "slots:", "memory:")
                                        .map(kind -> kind + id)),
                        viewer.get("/debts").each("id").stream().map("debt:"::concat),
                        viewer.get("/downtime").each("id").stream().map("project:"::concat),
                        viewer.get("/scrolls").each("id").stream().map("scroll:"::concat),
                        viewer.get("/items").each("id").stream().map("item:"::concat),
                        viewer.get("/spellbooks").each("id").stream().map("item:"::concat),
                        viewer.get("/effects").each("id").stream().map("effect:"::concat),
                        viewer.get("/queue").each("id").stream().map("queued-work:"::concat),
                        viewer.get("/notes").each("id").stream().map("note:"::concat),
                        viewer.get("/books").each("id").stream().map("book:"::concat))
                .flatMap(Function.identity())
                .toList();
    }

    private static String streamed(TestCampaign viewer, String last) throws IOException, InterruptedException {
        var heard = new StringBuilder();
        try (var stream = new StreamReader(viewer.client(), viewer.path() + "/stream?after=0")) {
            StreamReader.Message message;
            do {
                message = stream.nextEntry().orElseThrow();
                heard.append(message.data());
            } while (!message.id().equals(last));
        }
        return heard.toString();
    }

    private static String delivered(TestCampaign gm) throws IOException {
        try (var receiver = new Receiver()) {
            String id = gm.post("/webhooks", "{url: '%s', from: 'start'}".formatted(receiver.url("/")))
                    .expect(201)
                    .at("/id")
                    .asText();
            await().atMost(Duration.ofMinutes(1))
                    .until(() ->
                            receiver.requests.stream().anyMatch(it -> it.body().contains("The last")));
            gm.client().delete(gm.path() + "/subscribers/" + id).expect(204);
            return receiver.requests.stream().map(Receiver.Request::body).collect(joining("\n"));
        }
    }

    private static void assertUnmarked(String way, String text) {
        String plain = text.toLowerCase(Locale.ROOT);
        for (String mark : List.of(SecretivePlay.THING, SecretivePlay.WORDS)) {
            int at = plain.indexOf(mark);
            assertThat(at < 0 ? "" : plain.substring(Math.max(0, at - 400), Math.min(plain.length(), at + 100)))
                    .as(way)
                    .isEmpty();
        }
    }
}
