package org.ledgerdemain.web.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Forty loans gather interest for 2,000 weeks, and then the first is corrected: one entry of over a million values. */
@Tag("slow")
class LargeCorrectionIT {
    private static final int LOANS = 40;
    private static final int WEEKS = 2000;
    private static final int CORRECTION = 3 + LOANS + WEEKS + 1;
    private static final String LOAN =
            "{type: 'Borrow', debt: 'd%d', debtor: 'ilsa', creditor: 'guild', amount: %d, interest: {percent: 1, everyDays: 7}}";
    private static final String CORRECT =
            "{type: 'CorrectEntry', entry: 4, reason: 'Misread', replacement: " + LOAN.formatted(1, 200) + "}";
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    @TempDir
    Path folder;

    @Test
    void itIsAbridgedPagedVerifiedAndImportedAndASmallHeapRefusesToWriteIt() throws IOException {
        Path export = folder.resolve("loans.jsonl");
        try (RunningJar small = serve("-Xmx256m")) {
            var loans = new TestCampaign("loans", small.owner());
            playTheYears(loans);
            assertThat(loans.command(CORRECT).problem(413, "entry-too-large")).contains("1,000,000 values", "-Xmx");
            assertThat(loans.newest()).isEqualTo(CORRECTION - 1);
        }
        try (RunningJar large = serve("-Xmx1g")) {
            var loans = new TestCampaign("loans", large.owner());
            Reply reply = loans.command(CORRECT).expect(201);
            assertThat(reply.text()).hasSizeLessThan(500_000);
            assertThat(reply.at("/abridged").asBoolean()).isTrue();
            assertThat(reply.at("/summary").asText()).contains("2,000 later entries change with it.");
            assertThat(amendedBy(loans)).hasSize(1 + WEEKS).doesNotHaveDuplicates();

            Files.writeString(export, loans.get("/export").expect(200).text());
            assertThat(valuesIn(Reply.parse(Files.readAllLines(export).get(CORRECTION))))
                    .isGreaterThan(Limits.EXPORT_LINE_VALUES);
            large.owner()
                    .send("POST", "/api/v1/campaigns/import?campaign=copy", BodyPublishers.ofFile(export), PATIENCE)
                    .expect(201);
        }
        assertThat(RunningJar.run("-Xmx1g", "verify", export.toString()).code()).isZero();
    }

    private static void playTheYears(TestCampaign loans) {
        loans.client().startCampaign(loans.id(), TestCampaign.GOBLINS);
        loans.play("""
                {type: 'AddCaster', name: 'Ilsa', class: 'mage', level: 1}
                {type: 'AddContact', name: 'Guild'}
                """);
        IntStream.rangeClosed(1, LOANS).forEach(loan -> loans.play(LOAN.formatted(loan, 100)));
        loans.play("{type: 'AdvanceClock', days: 7}\n".repeat(WEEKS));
    }

    private static List<String> amendedBy(TestCampaign loans) {
        var entries = new ArrayList<String>();
        for (String next = loans.path() + "/entries/" + CORRECTION + "/amendments?limit=500"; !next.isEmpty(); ) {
            Reply page = loans.client().get(next).expect(200);
            entries.addAll(page.each("entry"));
            next = page.at("/next").asText("");
        }
        return entries;
    }

    private RunningJar serve(String heap) {
        return RunningJar.start(
                Map.of("LEDGERDEMAIN_OWNER_KEY", TestService.OWNER_KEY),
                heap,
                "serve",
                "--port",
                "0",
                "--data",
                folder.resolve("data").toString());
    }

    private static long valuesIn(JsonNode node) {
        return 1 + node.valueStream().mapToLong(LargeCorrectionIT::valuesIn).sum();
    }
}
