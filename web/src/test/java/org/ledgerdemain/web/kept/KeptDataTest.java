package org.ledgerdemain.web.kept;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.web.support.PostgresServer;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Each folder under {@code kept} holds what one format version stored. {@code -Dkeep=N} adds the folder for a new one. */
class KeptDataTest {
    static final String PROPOSED = "4321";
    private static final Path KEPT = Path.of("src/test/resources/kept");
    private static final String EXPORT = ".export.jsonl";

    @BeforeAll
    static void keepANewVersionIfAsked() throws IOException {
        String version = System.getProperty("keep");
        if (version != null) {
            assertThat(KEPT.resolve(version))
                    .as("kept data, which is never written again")
                    .doesNotExist();
            try (var service = TestService.start()) {
                new Keeper(service, KEPT.resolve(version)).write();
            }
        }
    }

    static List<Path> versions() throws IOException {
        try (Stream<Path> folders = Files.list(KEPT)) {
            return folders.sorted().toList();
        }
    }

    @Test
    void everyTypeOfEventIsKeptInItsPresentRevision() throws IOException {
        var kept = new HashSet<String>();
        for (Path version : versions()) {
            Files.readAllLines(version.resolve("tables.jsonl")).stream()
                    .map(line -> Reply.parse(line).path("row"))
                    .forEach(row -> kept.add(row.path("event_type").asText() + " "
                            + row.path("revision").asText()));
        }
        assertThat(kept)
                .containsAll(Games.installed().all().stream()
                        .flatMap(game -> game.events().values().stream())
                        .map(Catalog::nameOf)
                        .map(named -> named.value() + " " + named.revision())
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsExportsOpen(Path version) throws IOException {
        try (var service = TestService.start()) {
            for (String campaign : campaignsOf(version)) {
                service.owner()
                        .post("/api/v1/campaigns/import", exportOf(version, campaign))
                        .expect(201);
            }
            assertWhole(version, service);
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsTablesOpenOnH2(Path version, @TempDir Path folder) throws IOException {
        openTables(version, "jdbc:h2:file:" + folder.resolve("ledger"));
    }

    @ParameterizedTest
    @MethodSource("versions")
    void itsTablesOpenOnPostgres(Path version) throws IOException {
        openTables(version, PostgresServer.shared().newDatabase());
    }

    private static void openTables(Path version, String jdbcUrl) throws IOException {
        Dump.load(Files.readAllLines(version.resolve("tables.jsonl")), jdbcUrl);
        try (var service = TestService.on(jdbcUrl)) {
            check(version.resolve("installation.jsonl"), service);
            campaignsOf(version)
                    .forEach(campaign -> assertThat(
                                    service.owner().get("/c/" + campaign).text())
                            .contains(PROPOSED));
            assertWhole(version, service);
        }
    }

    private static void assertWhole(Path version, TestService service) throws IOException {
        check(version.resolve("views.jsonl"), service);
        for (String id : campaignsOf(version)) {
            var campaign = new TestCampaign(id, service.owner());
            List<String> entries = exportOf(version, id).lines().skip(1).toList();
            assertThat(campaign.get("/export").text().lines().skip(1)).isEqualTo(entries);
            Reply check = campaign.get("/verify");
            assertThat(check.at("/sound").asBoolean())
                    .as("%s. If rows have changed their shape or words, raise RowStore.VERSION", check.text())
                    .isTrue();
            assertThat(campaign.play("{type: 'ReceiveMoney', caster: 'last', amount: 7}")
                            .at("/entry")
                            .asInt())
                    .isEqualTo(entries.size() + 1);
            assertThat(campaign.purseOf("last")).isEqualTo(7);
        }
    }

    private static void check(Path expectations, TestService service) throws IOException {
        assertThat(Files.readAllLines(expectations))
                .isNotEmpty()
                .allSatisfy(line -> Expectation.parse(line).check(service.stranger()));
    }

    private static String exportOf(Path version, String campaign) throws IOException {
        return Files.readString(version.resolve(campaign + EXPORT));
    }

    private static List<String> campaignsOf(Path version) throws IOException {
        try (Stream<Path> files = Files.list(version)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(EXPORT))
                    .map(name -> name.replace(EXPORT, ""))
                    .sorted()
                    .toList();
        }
    }
}
