package org.ledgerdemain.web.kept;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** Plays a campaign of each system, and writes down all that the service then stores and shows. */
record Keeper(TestService service, Path folder) {
    private static final List<String> VIEWS = List.of(
            "",
            "/entries",
            "/casters",
            "/debts",
            "/downtime",
            "/agenda",
            "/queue",
            "/notes",
            "/purses",
            "/effects",
            "/items",
            "/contacts",
            "/books",
            "/scrolls",
            "/spellbooks",
            "/sessions",
            "/calendar",
            "/casters?entry=20",
            "/casters?entry=20&history=recorded");

    void write() throws IOException {
        Files.createDirectories(folder);
        var views = new ArrayList<String>();
        var installation = new ArrayList<String>();
        for (String system : List.of(TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN)) {
            var gm = new TestCampaign(system, service.owner());
            play(gm);
            Files.writeString(
                    folder.resolve(system + ".export.jsonl"),
                    gm.get("/export").expect(200).text());
            Stream.concat(
                            VIEWS.stream(),
                            gm.get("/casters").each("id").stream()
                                    .flatMap(id ->
                                            Stream.of("/casters/" + id + "/spells", "/casters/" + id + "/statement")))
                    .forEach(view -> views.add(
                            Expectation.of(gm, view, TestService.OWNER_KEY).line()));
            installation.addAll(furnish(gm));
        }
        Files.write(folder.resolve("views.jsonl"), views);
        Files.write(folder.resolve("installation.jsonl"), installation);
        Files.write(
                folder.resolve("tables.jsonl"),
                Dump.of(service.bean(Database.class).jdbi()));
    }

    private void play(TestCampaign gm) throws IOException {
        gm.client().startCampaign(gm.id(), gm.id());
        Ledger ledger = service.service().ledger();
        var id = new CampaignId(gm.id());
        List<Instruction> commands =
                new Sampler(ledger.gameOf(id), ledger.streams().get(id).timeline()).commands();
        for (int n = 0; n < commands.size(); n++) {
            gm.client()
                    .with("Idempotency-Key", "kept-" + n)
                    .post(gm.path() + "/commands", ledger.json().wire().writeValueAsString(commands.get(n)))
                    .expect(201);
        }
        gm.play("""
            {type: 'AddCaster', caster: 'last', name: 'The Last', class: 'cleric', level: 2}
            {type: 'AddContact', contact: 'lender', name: 'A lender'}
            """);
        // Random play's imports pass through no reader of files.
        if (gm.id().equals(TestCampaign.SCROLLS)) {
            gm.post("/imports", "[{spell: 'Kept Candle', level: 1, class: 'cleric'}]")
                    .expect(201);
        }
    }

    /** What lies outside the export: a key, a proposal and a webhook. The webhook is paused, so it calls nobody. */
    private static List<String> furnish(TestCampaign gm) {
        String key = gm.client().issueKey(gm.id(), "player", "last");
        gm.client()
                .withKey(key)
                .post("/c/" + gm.id() + "/do/Borrow", "debtor=last&creditor=lender&amount=" + KeptDataTest.PROPOSED)
                .expect(303);
        String webhook = gm.post("/webhooks", "{url: 'http://127.0.0.1:1/never-called'}")
                .expect(201)
                .at("/id")
                .asText();
        gm.client().post(gm.path() + "/subscribers/" + webhook + "/pause", "");
        return Stream.of(
                        Expectation.of(gm, "/keys", TestService.OWNER_KEY),
                        Expectation.of(gm, "/subscribers", TestService.OWNER_KEY),
                        Expectation.of(gm, "/casters", key))
                .map(Expectation::line)
                .toList();
    }
}
