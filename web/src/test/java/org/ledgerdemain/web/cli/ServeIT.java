package org.ledgerdemain.web.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.web.service.Service;
import org.ledgerdemain.web.service.Settings;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** The packaged service, as an operator runs it. */
@Tag("slow")
class ServeIT {
    private static final String KEY_IN_LINK = "/sign-in\\?key=(\\S+)\\R";

    @TempDir
    static Path data;

    private static RunningJar jar;

    @BeforeAll
    static void serve() {
        jar = RunningJar.serve(data);
    }

    @AfterAll
    static void stop() {
        jar.close();
    }

    @Test
    void theSourcesWorkedExamplesSurviveAKill() {
        playGoblinsAndGreatswords(jar.owner());
        playStudyScrolls(jar.owner());
        String player = jar.owner().issueKey("scrolls", "player", "maro");
        String cast = "{type: 'CastSpell', caster: 'maro', spell: 'sleep', prepare: true}";
        JsonNode reply = jar.owner()
                .withKey(player)
                .with("Idempotency-Key", "k")
                .command("scrolls", cast)
                .expect(201)
                .json();
        List<JsonNode> before = views();

        jar.kill();
        jar.restart();

        assertThat(views()).isEqualTo(before);
        assertThat(jar.owner().get(Client.path("scrolls") + "/casters/maro").at("/slots"))
                .isEqualTo(Reply.parse("[{order: 1, total: 6, left: 5}, {order: 2, total: 4, left: 4}]"));
        assertThat(jar.owner()
                        .withKey(player)
                        .with("Idempotency-Key", "k")
                        .command("scrolls", cast)
                        .expect(201)
                        .json())
                .isEqualTo(reply);
        assertThat(jar.owner()
                        .get(Client.path("goblins") + "/verify")
                        .at("/sound")
                        .asBoolean())
                .isTrue();
    }

    /** The README's comments are what its commands must print, in order. */
    @Test
    void theReadmesWalkWorksWithRealCurl() {
        Programs.require("curl");
        String usual = "http://127.0.0.1:8080";
        String walk = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Folders.read(Folders.PROJECT.resolve("README.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains("curl"))
                .findFirst()
                .orElseThrow();
        assertThat(walk).containsOnlyOnce("://").contains(usual, "choose-a-long-key");

        Exit exit = Programs.run(
                Map.of("no_proxy", "127.0.0.1"),
                List.of(
                        "sh",
                        "-ec",
                        walk.replace(usual, jar.base()).replace("choose-a-long-key", TestService.OWNER_KEY)));

        assertThat(exit.code()).isZero();
        assertThat(exit.out())
                .doesNotContain("urn:ledgerdemain:problem")
                .containsSubsequence(walk.lines()
                        .filter(line -> line.startsWith("# "))
                        .map(line -> line.substring(2).replace("…", "").strip())
                        .toList());
    }

    @Test
    void aTakenPortGetsOnePlainLine(@TempDir Path other) {
        String port = String.valueOf(URI.create(jar.base()).getPort());
        Exit exit = Programs.run(
                Map.of("LEDGERDEMAIN_PORT", port, "LEDGERDEMAIN_DATA", other.toString()), RunningJar.command("serve"));

        assertOneLine(exit, "Port " + port + " on 127.0.0.1 is taken");
    }

    @Test
    void aDataFolderInUseGetsOnePlainLine() {
        assertOneLine(RunningJar.run("serve", "--port", "0", "--data", data.toString()), "The data folder is in use");
        jar.owner().get("/health").expect(200);
    }

    @Test
    void theFirstStartPrintsTheOwnersLinkAndOwnerKeyReplacesIt(@TempDir Path folder) {
        String first;
        try (RunningJar fresh = RunningJar.start(Map.of(), "serve", "--port", "0", "--data", folder.toString())) {
            first = fresh.awaitOutput(KEY_IN_LINK);
            Client.of(fresh.base()).withKey(first).get("/api/v1/campaigns").expect(200);
            assertThat(fresh.stop().err()).isEmpty();
        }
        Exit renewal = RunningJar.run("owner-key", "--data", folder.toString());
        String second = Pattern.compile(KEY_IN_LINK)
                .matcher(renewal.out())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        try (var service =
                new Service(new Settings(folder, null, "127.0.0.1", 0, null, false, folder.resolve("plugins")))) {
            assertThat(service.keys().bearerOf(first)).isEmpty();
            assertThat(service.keys().bearerOf(second)).contains(Bearer.OWNER);
        }
    }

    /** Intelligence 15, order 3, a similar spell of order 2: 2,000 sp, 11 days and −3, so 12 fails and a second try needs 12. */
    private static void playGoblinsAndGreatswords(Client owner) {
        owner.startCampaign("goblins", TestCampaign.GOBLINS);
        owner.play("goblins", """
                {type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 5, intelligence: 15, purse: 5000}
                {type: 'LearnFreeSpell', caster: 'ilsa', spell: 'shape-flame'}
                """);
        for (String research : List.of("r1", "r2")) {
            owner.play("goblins", """
                    {type: 'BeginResearch', research: 'ID', caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame']}
                    {type: 'AdvanceClock', days: 11}
                    {type: 'RollAttempt', research: 'ID', roll: 12}
                    """.replace("ID", research));
        }
        Reply downtime = owner.get(Client.path("goblins") + "/casters/ilsa/downtime");
        assertThat(downtime.each("cost")).containsExactly("2000", "2000");
        assertThat(downtime.each("hours")).containsExactly("264", "264");
        assertThat(downtime.each("modifier")).containsExactly("-3", "-2");
        assertThat(downtime.each("status")).containsExactly("failed", "succeeded");
        assertThat(owner.get(Client.path("goblins") + "/casters/ilsa")
                        .at("/purse")
                        .asInt())
                .isEqualTo(1_000);
    }

    /** A level-4 magic-user with Intelligence 16 has six slots of order 1 and four of order 2. */
    private static void playStudyScrolls(Client owner) {
        owner.startCampaign("scrolls", TestCampaign.SCROLLS);
        owner.play("scrolls", """
                {type: 'AddCaster', caster: 'maro', name: 'Maro', class: 'magic-user', level: 4, intelligence: 16}
                {type: 'StudyScrolls', caster: 'maro'}
                """);
    }

    private static List<JsonNode> views() {
        return Stream.of("goblins/casters/ilsa", "scrolls/casters/maro")
                .flatMap(caster -> Stream.of("", "/spells", "/debts", "/downtime")
                        .map(view -> jar.owner()
                                .get(Client.path(caster) + view)
                                .expect(200)
                                .json()))
                .toList();
    }

    private static void assertOneLine(Exit exit, String beginning) {
        assertThat(exit.code()).isEqualTo(1);
        assertThat((exit.out() + exit.err()).lines()).singleElement().asString().startsWith(beginning);
    }
}
