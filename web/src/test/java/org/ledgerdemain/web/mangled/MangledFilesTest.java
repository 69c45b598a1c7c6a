package org.ledgerdemain.web.mangled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** Every kind of file that the ledger takes in. */
class MangledFilesTest {

    @ParameterizedTest
    @CsvSource({
        "spells, spells.csv, goblins-and-greatswords, existing=update",
        "roster, roster.csv, goblins-and-greatswords, ",
        "foundry, foundry.json, study-scrolls, reversed=merge",
        "calendar, calendar.json, study-scrolls, today=2+yule+900"
    })
    void aFileToImport(String kind, String name, String system, String answer) {
        TestCampaign campaign = TestCampaign.of(system);
        campaign.play("{type: 'BeginDay'}");
        String valid = Trials.sample(name);
        Trials.run(50, mangler -> {
            String answers = answer == null ? "" : "&" + (mangler.oneIn(8) ? mangler.query(answer) : answer);
            return Trials.send(
                    campaign.client(),
                    "POST",
                    campaign.path() + "/imports/" + kind + "?dryRun=" + !mangler.oneIn(10) + answers,
                    name.endsWith(".json") ? mangler.json(Reply.parse(valid)) : mangler.file(valid));
        });
        new Target(campaign).assertSound();
    }

    @Test
    void aRulebook() {
        Target played = Target.of(TestCampaign.SCROLLS);
        String whole = played.campaign().get("/rulebook.yaml").text();
        List<String> files = List.of(
                Trials.sample("rulebook.yaml"),
                whole.substring(0, whole.indexOf("\nspells:")) + "\nextends: study-scrolls\n");
        Trials.run(
                50,
                mangler -> Trials.send(
                        played.client(),
                        "PUT",
                        played.api("/rulebook.yaml?dryRun=" + !mangler.oneIn(5)),
                        mangler.file(mangler.oneOf(files))));
        played.assertSound();
    }

    @ParameterizedTest
    @ValueSource(strings = {TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN})
    void anExport(String system) {
        String valid = Target.demo(system).get("/export").text();
        var tries = new AtomicInteger();
        Trials.run(12, mangler -> {
            TestCampaign copy = TestCampaign.existing(TestCampaign.unusedId());
            // Few mangled entries are sound, so the first is left whole: it shows that the new hashes hold.
            byte[] file = tries.getAndIncrement() == 0
                    ? forged(valid, mangler, entry -> entry)
                    : mangler.oneIn(4) ? mangler.file(valid) : forged(valid, mangler, mangler::tree);
            boolean taken = Trials.send(copy.client(), "POST", "/api/v1/campaigns/import?campaign=" + copy.id(), file);
            if (taken) {
                new Target(copy).assertReadable();
            }
            return taken;
        });
    }

    /** It ends with a mangled entry and has its hashes made anew, or the first check would be the only one. */
    private static byte[] forged(String export, Mangler mangler, UnaryOperator<JsonNode> change) {
        var lines = new ArrayList<JsonNode>(export.lines().map(Reply::parse).toList());
        int last = mangler.random().nextInt(1, lines.size());
        var entry = (ObjectNode) change.apply(lines.get(last));
        try {
            entry.put("contentHash", new StoredEntry(entry).computeContentHash());
        } catch (UncheckedIOException hasNoCanonicalForm) {
            entry.put("contentHash", Hashes.GENESIS);
        }
        String head = Hashes.chain(
                lines.get(last - 1).path("hash").asText(Hashes.GENESIS),
                entry.path("contentHash").asText());
        lines.set(last, entry.put("hash", head));
        JsonNode header = ((ObjectNode) lines.get(0)).put("entries", last).put("head", head);
        lines.set(0, mangler.oneIn(10) ? change.apply(header) : header);
        return lines.stream()
                .limit(last + 1L)
                .map(line -> line + "\n")
                .collect(joining())
                .getBytes(UTF_8);
    }
}
