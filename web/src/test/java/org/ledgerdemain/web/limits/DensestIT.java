package org.ledgerdemain.web.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** Input of the largest size, filled with whatever costs its reader the most time or memory. */
@Tag("slow")
class DensestIT {
    private SmallHeap service;
    private TestCampaign campaign;

    @BeforeEach
    void start(@TempDir Path data) {
        service = SmallHeap.serving(data);
        campaign = service.campaign();
    }

    @AfterEach
    void stop() {
        service.jar().close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{},{},", "{\"a\":{}},", "{\"abcdefghijklm\":\"nopqrstuvwxyz\"},"})
    void anEntryOfAnExport(String filling) {
        List<String> lines = campaign.get("/export").text().lines().toList();
        int bytes = Math.min(Limits.EXPORT_LINE_LENGTH, Limits.EXPORT_LINE_VALUES / 2 * filling.length())
                - PaddedExport.MARGIN;
        String entry = filled("{\"entry\": 1, \"events\": [«" + filling + "»0]}", bytes);
        Reply reply = SmallHeap.timed(
                "refused",
                "an entry of " + filling,
                () -> campaign.client().post("/api/v1/campaigns/import?campaign=dense", lines.get(0) + "\n" + entry));
        assertThat(reply.problem(400, "bad-export")).contains("does not match its hash");
    }

    @Test
    void commandsAndForms() {
        answers(
                "POST",
                campaign.path() + "/commands",
                "{\"type\": \"BeginDay\", \"unrested\": [«{},»0]}",
                "{\"type\": \"BeginDay\", \"unrested\": [«\"ilsa\",»\"ilsa\"]}",
                "{\"type\": \"GoAdventuring\", \"casters\": [«\"ilsa\",»\"ilsa\"]}",
                "{\"type\": \"CorrectEntry\", \"entry\": 2, \"reason\": \"x\", \"replacement\": [«{\"type\":\"BeginDay\"},»{}]}");
        answers(
                "POST",
                "/c/" + campaign.id() + "/do/ReceiveMoney",
                "caster=ilsa&amount=«1»",
                "caster=ilsa&amount=1«,000»",
                "«a.»=1",
                "«caster=a&»",
                "back=/c/" + campaign.id() + "/«a»&caster=ilsa&amount=1");
        answers("POST", "/c/" + campaign.id() + "/do/Borrow", "debtor=ilsa&dueDay=«1+»");
    }

    @Test
    void rulebooks() {
        String head = "extends: goblins-and-greatswords\n";
        answers(
                "PUT",
                campaign.path() + "/rulebook.yaml?dryRun=true",
                head + "spells: [«{},»]",
                head + "spells: [«a,»]",
                head + "title: «a»",
                head + "title: \"«a »\"",
                head + "«#\n»",
                head + "spells: «[»",
                head + "numbers: {a: «1»}",
                head + "«a: 1\n»",
                head + "tables: {slots: {1: [«1,»]}}",
                head + "spells: [&a {name: A, order: 1, lists: [«mind,»]}" + ", *a".repeat(45) + "]",
                head + "title: &a " + "a".repeat(100_000) + "\nspells: [{name: A, order: 1, lists: [«*a,»]}]",
                head + "numbers: &a {<<: *a}\nspells: &b [*b]\n«#\n»");
    }

    @Test
    void sheets() {
        answers(
                "POST",
                campaign.path() + "/imports/spells?dryRun=true",
                "«,»",
                "«\n»",
                "«\"»",
                "Name,Level«,a»\nA,1",
                "Name,Level,List\nA,1,Mind«,»",
                "Name,Level,List\n«a »,1,Mind",
                "Name,Level,List\nA,«1»,Mind",
                "Name,Level,List\nA« »a,1,Mind",
                "Name,Level,List\nA,1,«mind/»",
                "Name,Level,List\nA,1,a« »a",
                "Name,Level,List\nA«*»a,1,Mind",
                "Name,Level,List\nA«(»,1,Mind",
                "Name,Level,List,Description\nA,1,Mind,a« »a");
        answers(
                "POST",
                campaign.path() + "/imports/roster?dryRun=true",
                "Name,Class,Level,Purse\nA,mage,1,1«.000»",
                "Name,Class,Level,Int\nA,mage,1,1«(»",
                "Name,Class,Level\nA,«a-»,1");
    }

    @Test
    void packsAndCalendars() {
        String spell =
                "{\"name\": \"A\", \"type\": \"spell\", \"data\": {\"lvl\": 1, \"class\": \"Mind\", \"description\": \"«%s»\"}}";
        answers(
                "POST",
                campaign.path() + "/imports/foundry?dryRun=true",
                Stream.concat(
                                Stream.of(
                                                "<",
                                                "<a ",
                                                "&",
                                                "&a",
                                                " ",
                                                "\\n ",
                                                "@UUID[",
                                                "@a[b]{",
                                                "[[",
                                                "<!--",
                                                "<script>",
                                                "reversal of ")
                                        .map(spell::formatted),
                                Stream.of("{\"items\": [«{},»{}]}", "«[]»"))
                        .toArray(String[]::new));
        answers(
                "POST",
                campaign.path() + "/imports/calendar?dryRun=true",
                "{\"months\": [«{},»{}]}",
                "{\"calendars\": [«{\"months\":[]},»{}]}");
    }

    @Test
    void asManyDenseBodiesAtOnceAsAKeyMaySend() throws Exception {
        String body = filled("{\"type\": \"BeginDay\", \"unrested\": [«{},»0]}", Limits.BODY_BYTES);
        Callable<Reply> request = () -> campaign.client().post(campaign.path() + "/commands", body);
        ExecutorService clients = Executors.newFixedThreadPool(Limits.REQUESTS_OF_A_KEY);
        try {
            for (Future<Reply> reply : clients.invokeAll(Stream.generate(() -> request)
                    .limit(Limits.REQUESTS_OF_A_KEY)
                    .toList())) {
                assertThat(reply.get().status()).isBetween(400, 499);
            }
        } finally {
            clients.shutdown();
        }
    }

    private void answers(String method, String path, String... patterns) {
        for (String pattern : patterns) {
            var body = BodyPublishers.ofString(filled(pattern, Limits.BODY_BYTES));
            String what = pattern.replace("\n", "\\n");
            assertThat(SmallHeap.timed("answered", what, () -> campaign.client().send(method, path, body))
                            .status())
                    .as(what)
                    .isLessThan(500)
                    .isNotEqualTo(413);
        }
    }

    /** What stands between « and » is repeated as often as fits. */
    private static String filled(String pattern, int bytes) {
        String[] parts = pattern.split("[«»]", -1);
        return parts[0] + parts[1].repeat((bytes - pattern.length()) / parts[1].length()) + parts[2];
    }
}
