package org.ledgerdemain.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Recorded;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.exports.Export;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.rulebooks.RulebookFiles;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/** A ledger over a database, with commands written as a client would write them. */
public final class Office implements AutoCloseable {
    public static final Games GAMES = Games.installed();
    public static final Json JSON = new Json(GAMES);
    public static final RulebookFiles RULEBOOKS = new RulebookFiles(GAMES);

    /** For the tests that only need a campaign of their own. */
    public static final Office SHARED = new Office(inMemory(), EntryTools.of(GAMES));

    private static final YAMLMapper YAML = new YAMLMapper();

    public final Database database;
    public final Ledger ledger;

    public Office(Database database, EntryTools tools) {
        this.database = database;
        this.ledger = new Ledger(database, tools);
    }

    public static Database inMemory() {
        return Database.at("jdbc:h2:mem:" + UUID.randomUUID());
    }

    public static Office inFolder(Path folder) {
        return new Office(Database.inFolder(folder), EntryTools.of(GAMES));
    }

    public static CampaignId freshId() {
        return new CampaignId("c-" + UUID.randomUUID());
    }

    /** Another ledger over the same database, which has nothing cached. */
    public Office another() {
        return new Office(database, EntryTools.of(GAMES));
    }

    public static StartCampaign starting(String name) {
        return new StartCampaign(name, RULEBOOKS.find(GoblinsAndGreatswords.ID).orElseThrow());
    }

    /** Entry 1 starts a campaign of Goblins &amp; Greatswords, and entry 2 adds Ilsa with 1,000 sp. */
    public CampaignId withIlsa() {
        CampaignId id = ledger.start(freshId(), Table.GM, starting("Test"), null).stream()
                .id();
        send(id, "{type: AddCaster, caster: ilsa, name: Ilsa, class: mage, level: 5, intelligence: 15, purse: 1000}");
        return id;
    }

    public Recorded send(CampaignId id, String command) {
        return ledger.submit(Submission.of(id, Table.GM, instruction(id, command)));
    }

    public Instruction instruction(CampaignId id, String command) {
        return ledger.json().readInstruction(tree(command), ledger.gameOf(id));
    }

    public Timeline timeline(CampaignId id) {
        return ledger.streams().get(id).timeline();
    }

    public List<String> export(CampaignId id, IntPredicate shown) {
        return Export.lines(ledger, ledger.streams().get(id), shown).toList();
    }

    public static JsonNode tree(String yaml) {
        try {
            return YAML.readTree(yaml);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Refusal refusalOf(ThrowingCallable action) {
        RefusedException refused = catchThrowableOfType(RefusedException.class, action);
        assertThat(refused).as("a refusal").isNotNull();
        return refused.refusal();
    }

    @Override
    public void close() {
        database.close();
    }
}
