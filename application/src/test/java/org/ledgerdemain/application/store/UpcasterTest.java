package org.ledgerdemain.application.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.json.Upcaster;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.MagicSystem;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/** Two releases of one small magic system. Between them {@code strength} became {@code power}, in a command and in its event. */
class UpcasterTest {
    @Named("Chant")
    record OldChant(int strength) implements GameCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(new OldChanted(strength));
        }
    }

    @Named("Chanted")
    record OldChanted(int strength) implements GameEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return campaign;
        }
    }

    @Named(value = "Chant", revision = 2)
    record Chant(int power) implements GameCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(new Chanted(power));
        }
    }

    @Named(value = "Chanted", revision = 2)
    record Chanted(int power) implements GameEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return campaign;
        }
    }

    private record Release(Class<? extends Command> command, Class<? extends Event> event) implements MagicSystem {
        @Override
        public String id() {
            return "chants";
        }

        @Override
        public RulebookShape shape() {
            return new RulebookShape(List.of(), List.of(), Order.FIRST, List.of(), List.of(), List.of());
        }

        @Override
        public void enterIn(Catalog catalog) {
            catalog.addCommands(command);
            catalog.addEvents(event);
        }

        @Override
        public List<String> listsOf(Decision decision, String casterClass, List<String> chosen) {
            return List.of();
        }

        @Override
        public SlotCounts slotsOf(Rulebook rules, Caster caster) {
            return SlotCounts.NONE;
        }

        @Override
        public void cast(Decision decision, Caster caster, Spell spell, CastSpell cast) {}

        Office withUpcasters(Upcaster... upcasters) {
            var games = new Games(List.of(this));
            return new Office(
                    Office.SHARED.database,
                    new EntryTools(games, new Json(games, List.of(upcasters)), Clock.systemUTC(), sides -> 1));
        }
    }

    private final Office old = new Release(OldChant.class, OldChanted.class).withUpcasters();
    private final Office current = new Release(Chant.class, Chanted.class)
            .withUpcasters(
                    new Upcaster(Chant.class, 1, UpcasterTest::rename),
                    new Upcaster(Chanted.class, 1, UpcasterTest::rename));
    private final CampaignId id = Office.freshId();

    @BeforeEach
    void playUnderTheOldRelease() {
        old.ledger.start(
                id,
                Table.GM,
                new StartCampaign(
                        "Old",
                        new Rulebook("chants", "Chants", "cp", Map.of(), Map.of(), Map.of(), Map.of(), List.of())),
                null);
        old.send(id, "{type: Chant, strength: 4}");
        old.send(id, "{type: CorrectEntry, entry: 2, reason: Misheard, replacement: {type: Chant, strength: 14}}");
    }

    @Test
    void oldEntriesAreReadInTheNewRevisionWhereverTheyAreNested() {
        Chronicle chronicle = current.timeline(id).chronicle();

        assertThat(chronicle.entry(2).step()).isEqualTo(chant(4));
        assertThat(chronicle.stepsOf(2)).containsExactly(chant(14));
        assertThat(chronicle
                        .entry(3)
                        .correction()
                        .orElseThrow()
                        .amendments()
                        .get(0)
                        .retracted())
                .containsExactly(new Chanted(4));
        assertThat(((CorrectEntry) chronicle.entry(3).command()).replacement())
                .containsExactly(chant(14).command());
    }

    @Test
    void whatIsStoredAndItsHashesStayAndTheChainGoesOn() throws IOException {
        List<String> before = old.export(id, entry -> true);
        current.send(id, "{type: Undo}");
        List<String> after = current.export(id, entry -> true);

        assertThat(after.subList(1, 4)).isEqualTo(before.subList(1, 4));
        assertThat(after.get(4)).contains("\"revision\":2,\"power\":14");
        assertThat(Verifier.verify(current.ledger, current.ledger.streams().get(id))
                        .doubts())
                .isEmpty();
        CampaignStream copy = Import.run(
                current.ledger,
                new ByteArrayInputStream(String.join("", after).getBytes(UTF_8)),
                Office.freshId(),
                (header, entry) -> {});
        assertThat(current.export(copy.id(), entry -> true).subList(1, 5)).isEqualTo(after.subList(1, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type: Chant, power: 1}", "{type: Undo}"})
    void theOldReleaseRefusesWhatTheNewOneWrote(String command) {
        current.send(id, command);

        assertThat(Office.refusalOf(() -> old.timeline(id)).detail())
                .contains("Chanted of revision 2", "A newer version");
    }

    private static ObjectNode rename(ObjectNode fields) {
        return fields.set("power", fields.remove("strength"));
    }

    private static Step chant(int power) {
        return new Step(Instruction.of(new Chant(power)), List.of(new Chanted(power)), List.of());
    }
}
