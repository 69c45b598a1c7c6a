package org.ledgerdemain.projections.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.simulation.auditor.Audit;
import org.ledgerdemain.projections.simulation.auditor.Auditor;

/** What must hold of a campaign whenever no command is under way. */
record Inspection(Played campaign, List<Simulation.Acknowledged> acknowledged) {
    /** Returns how many figures the auditor and the views agree on. */
    int audit() {
        List<String> export = campaign.export(Table.GM).lines().toList();
        Audit audit = Auditor.audit(export);
        assertThat(audit.findings()).as("the auditor's findings").isEmpty();
        Map<String, String> shown = ViewFigures.of(campaign);
        List<String> differences = Stream.concat(shown.keySet().stream(), audit.figures().keySet().stream())
                .distinct()
                .filter(figure ->
                        !Objects.equals(shown.get(figure), audit.figures().get(figure)))
                .map(figure -> "%s: the views show %s, the auditor has %s"
                        .formatted(figure, shown.get(figure), audit.figures().get(figure)))
                .toList();
        assertThat(differences).as("figures that differ").isEmpty();
        return shown.size();
    }

    void checkTheRecord(FlakySubscriber subscriber) {
        Ledger ledger = campaign.service().ledger;
        List<JsonNode> entries = campaign.export(Table.GM)
                .lines()
                .skip(1)
                .map(line -> ledger.json().read(line.getBytes(UTF_8), JsonNode.class))
                .toList();
        assertThat(entries.stream()
                        .skip(1)
                        .map(entry -> entry.at("/idempotency/key").asText() + " "
                                + entry.path("hash").asText())
                        .toList())
                .as("the entries after the first, which are the acknowledged commands, once each and in order")
                .isEqualTo(acknowledged.stream()
                        .map(it -> it.submission().idempotency().key() + " " + it.hash())
                        .toList());
        assertThat(Verifier.verify(ledger, ledger.streams().get(campaign.id())).doubts())
                .as("entries that the verifier doubts")
                .isEmpty();
        assertThat(campaign.service().readModels.faults(campaign.id()))
                .as("faults in the read models")
                .isZero();

        // An entry with no events has nothing to tell.
        List<String> told = entries.stream()
                .filter(entry -> !entry.path("events").isEmpty())
                .map(entry -> entry.path("hash").asText())
                .toList();
        await("the subscriber to hear the last entry")
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(2))
                .until(() -> subscriber.lastHeard().equals(told.get(told.size() - 1)));
        assertThat(subscriber.heard()).as("what the subscriber heard").isEqualTo(told);
    }
}
