package org.ledgerdemain.application.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.application.Office.refusalOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.keys.NewKey;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.StartCampaign;

class BadInputTest {
    private static final Game GOBLINS = Office.GAMES.get(GoblinsAndGreatswords.ID);
    private static final String JAVA =
            "(?s).*(java\\.|org\\.|jackson|Exception|`|Feature|Source:|deserializ|\\bnull\\b).*";
    private static final List<JsonNode> WRONG = Office.tree(
                    "[null, true, -1, 1.5, 1e400, 99999999999, 99999999999999999999, '', ' ', Ä, [], [[]], [null], {}, {x: 1}]")
            .valueStream()
            .toList();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {caster: ilsa}                                        | type is missing; it is the command's name
            {type: Fireball}                                      | type "Fireball" is no command. This campaign takes: AbandonProject,
            {type: StartCampaign}                                 | type "StartCampaign" is no command.
            {type: StudyScrolls, caster: ilsa}                    | StudyScrolls is a command of study-scrolls
            {type: SpendMoney, caster: ilsa}                      | amount is missing.
            {type: SpendMoney, caster: ilsa, amont: 5}            | amont is no field of SpendMoney, which takes: caster, amount, note, secret, override.
            {type: SpendMoney, caster: ilsa, amount: -5}          | amount must not be negative.
            {type: SpendMoney, caster: ilsa, amount: 0}           | amount must be from 1 to 1,000,000,000.
            {type: SpendMoney, caster: ilsa, amount: 2.5}         | amount must be a whole number.
            {type: SpendMoney, caster: ilsa, amount: '5'}         | amount must be a whole number.
            {type: SpendMoney, caster: Ilsa, amount: 5}           | caster must be 1 to 64 lower-case letters
            {type: RollAttempt, research: r1, roll: 21}           | roll must be from 1 to 20.
            {type: RollAttempt, research: r1, roll: 4294967297}   | roll is far too large.
            {type: ChangeLevel, caster: ilsa}                     | level is missing.
            {type: AddCaster, name: Ilsa, level: 1}               | class is missing.
            {type: BeginDay, secret: 1}                           | secret must be true or false.
            {type: BeginDay, note: 7}                             | note must be text.
            {type: MemorizeSpells, caster: ilsa, spells: rust}    | spells must be a list.
            {type: BeginResearch, caster: a, spell: b, pace: '5'} | pace must be one of: "1/4", "1/3", "1/2", "1", "2", "3", "4".
            {type: BeginResearch, caster: a, spell: b, assistants: [{caster: c}]}                  | assistants[0].mode is missing.
            {type: BeginResearch, caster: a, spell: b, assistants: [{caster: c, mood: consulting}]} | assistants[0].mood is unknown
            {type: CorrectEntry, entry: 2, reason: r, replacement: {type: AdvanceClock, days: -1}} | replacement[0].days must be from 0
            {type: CorrectEntry, entry: 2, reason: r, conflicts: {'3': keep}}                      | conflicts.3 must be one of: "strike", "let-stand".
            {type: CorrectEntry, entry: 2, reason: r, conflicts: {'3': [{type: BeginDay}, {type: SpendMoney}]}} | conflicts.3[1].caster is missing.
            {type: CorrectEntry, entry: 2, reason: r, conflicts: {three: strike}}                  | conflicts.three must be named by a whole number.
            """)
    void aBadCommandIsRefusedByTheNameOfItsField(String command, String detail) {
        assertThat(refusalOf(() -> Office.JSON.readInstruction(Office.tree(command), GOBLINS))
                        .detail())
                .startsWith(detail);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "null",
                "7",
                "[]",
                "\"x\"",
                "{",
                "{\"a\":}",
                "{'a':1}",
                "{\"a\":1,}",
                "{\"a\":NaN}",
                "{\"a\":01}",
                "{\"a\":+1}",
                "{\"a\":\"\n\"}",
                "{\"a\":1,\"a\":2}",
                "{} {}",
                "// no\n{}",
                "type=BeginDay",
                "{\"a\":\"ÿ\"}",
                "\0\0\0{\0"
            })
    void whatIsNoJsonObjectIsMalformed(String body) {
        Refusal refusal = refusalOf(() -> Office.JSON.readInstruction(
                Office.JSON.read(body.getBytes(StandardCharsets.ISO_8859_1), JsonNode.class), GOBLINS));

        assertThat(refusal.type().code()).isEqualTo("malformed-json");
        assertThat(refusal.detail()).doesNotMatch(JAVA);
    }

    @Test
    void aMisspelledFieldOfAnyBodyIsNamedItself() {
        assertThat(refusalOf(() ->
                                Office.JSON.read("{\"nmae\": \"Ann\", \"role\": \"gm\"}".getBytes(UTF_8), NewKey.class))
                        .detail())
                .isEqualTo("nmae is unknown; the fields here are: casters, name, role.");
    }

    @Test
    void deepNestingIsRefusedAtItsLimit() {
        assertThat(refusalOf(() -> Office.JSON.read("[".repeat(100_000).getBytes(UTF_8), JsonNode.class))
                        .detail())
                .startsWith("The JSON is nested more than 32 deep");
    }

    /** Every value of every approved command, however deep, is replaced by each wrong one in turn. */
    @ParameterizedTest
    @MethodSource("sentCommands")
    void noWrongValueInAnyFieldGetsPastARefusal(Approved.Sample sample) throws IOException {
        ObjectNode command =
                Office.JSON.wire().valueToTree(Office.JSON.stored().treeToValue(sample.tree(), Instruction.class));
        Timeline started = new Table(
                        sample.game().system(),
                        Office.RULEBOOKS.find(sample.game().system().id()).orElseThrow())
                .timeline();

        spoil(command, "", path -> {
            try {
                Clerk.preview(sample.game(), started, Table.GM, Office.JSON.readInstruction(command, sample.game()));
            } catch (RefusedException refused) {
                String field = path.endsWith(".type") ? "type" : path.split("\\.", -1)[1];
                // Where one of two fields is needed, the refusal begins with either.
                assertThat(refused.refusal().detail())
                        .as("%s", command)
                        .doesNotMatch(JAVA)
                        .contains(field);
            }
        });
    }

    static Stream<Approved.Sample> sentCommands() {
        return Approved.commands().stream().filter(sample -> sample.type() != StartCampaign.class);
    }

    private static void spoil(JsonNode node, String path, Consumer<String> send) {
        if (node instanceof ObjectNode object) {
            for (String name : object.propertyStream().map(Map.Entry::getKey).toList()) {
                spoil(object.get(name), value -> object.set(name, value), path + "." + name, send);
            }
        } else if (node instanceof ArrayNode list && !list.isEmpty()) {
            spoil(list.get(0), value -> list.set(0, value), path + ".0", send);
        }
    }

    private static void spoil(JsonNode original, Consumer<JsonNode> place, String path, Consumer<String> send) {
        for (JsonNode wrong : WRONG) {
            place.accept(wrong);
            send.accept(path);
        }
        place.accept(original);
        spoil(original, path, send);
    }
}
