package org.ledgerdemain.projections;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.exports.Export;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.Journal;

/** One campaign of a {@link Service}. */
public record Played(Service service, CampaignId id) {
    public Timeline timeline() {
        return service.ledger.streams().get(id).timeline();
    }

    public Lookout today(Author reader) {
        return Lookout.today(id, reader);
    }

    public Lookout at(Moment moment, History history) {
        return new Lookout(id, Table.GM, moment, history);
    }

    public <T> T ask(Lookout lookout, View<T> view) {
        return service.readModels.ask(lookout, view);
    }

    public JsonNode wire(Object answer) {
        return service.ledger.json().wire().valueToTree(answer);
    }

    /** Plays on until so many more entries are recorded. */
    public Played play(RandomPlay play, int entries) {
        for (int end = timeline().size() + entries; timeline().size() < end; ) {
            attempt(play.nextAnswered(timeline()));
        }
        return this;
    }

    /** Nothing, if the rules refuse it. */
    public Optional<EntryView> attempt(Instruction instruction) {
        try {
            return Optional.of(service.desk.submit(Submission.of(id, Table.GM, instruction)));
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    public String export(Author reader) {
        return Export.lines(service.ledger, service.ledger.streams().get(id), ask(today(reader), Journal.whollyOpen()))
                .collect(joining());
    }

    /** Every view by name, as a client gets it. */
    public Map<String, JsonNode> everyView(Lookout lookout) {
        return ask(lookout, reading -> {
            var answers = new TreeMap<String, JsonNode>();
            EveryView.of(reading).forEach((name, view) -> answers.put(name, wire(view.read(reading))));
            ((ObjectNode) answers.get("overview")).remove("id");
            return answers;
        });
    }
}
