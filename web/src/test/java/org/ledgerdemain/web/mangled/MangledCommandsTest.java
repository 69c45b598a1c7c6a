package org.ledgerdemain.web.mangled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ledgerdemain.web.mangled.Target.LEDGER;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.web.forms.FormData;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.TestCampaign;

/** Commands, as JSON and as forms. */
class MangledCommandsTest {
    private static final Path APPROVED = Folders.PROJECT.resolve("application/src/test/resources/approved/commands");
    private static final List<String> CONTROLS = List.of(
            "intent=preview",
            "intent=redraw",
            "intent=up:now.1",
            "intent=remove:now.0",
            "expect=7",
            "back=/c/x",
            "once=a",
            "way=insert",
            "way=strike",
            "now.add=Borrow",
            "conflict.9.answer=borrow&conflict.9.cause=No.+Borrow+5+sp",
            "conflict.12.answer=replace",
            "loan.amount=5",
            "dueDay=Thaw+3");

    @ParameterizedTest
    @ValueSource(strings = {TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN})
    void everyCommandWithEveryField(String system) {
        Target played = Target.of(system);
        List<JsonNode> samples = samplesOf(system);
        var turn = new AtomicInteger();
        Trials.run(
                2 * samples.size(),
                mangler -> Trials.send(
                        played.client(),
                        "POST",
                        played.api("/commands?dryRun=true"),
                        mangler.json(samples.get(turn.getAndIncrement() % samples.size()))));
    }

    @ParameterizedTest
    @ValueSource(strings = {TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN})
    void commandsThatFitTheGame(String system) {
        Target played = Target.of(system);
        Trials.run(80, mangler -> {
            JsonNode command = played.nextCommand(mangler);
            boolean isPlanned = command.path("type").asText().equals("BeginResearch") && mangler.oneIn(2);
            return Trials.send(
                    played.client(),
                    "POST",
                    played.api(isPlanned ? "/research-plan" : "/commands"),
                    mangler.json(command));
        });
        played.assertSound();
    }

    @ParameterizedTest
    @ValueSource(strings = {TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN})
    void theFormsOfCommandsAndCorrections(String system) {
        Target played = Target.of(system);
        List<JsonNode> samples = samplesOf(system);
        Trials.run(60, mangler -> {
            FormData typed = FormData.from(mangler.oneIn(2) ? mangler.oneOf(samples) : played.nextCommand(mangler));
            boolean corrects = mangler.oneIn(3);
            String path = corrects
                    ? "/entries/" + mangler.random().nextInt(1, 70)
                            + mangler.oneOf(List.of("/correct", "/correct/confirm"))
                    : "/do/" + typed.get("type");
            FormData form = corrects ? FormData.of("reason", "Misheard").plus("now.0", typed) : typed;
            String sent = form.encoded().substring(1) + "&" + mangler.oneOf(CONTROLS);
            return Trials.send(
                    played.client(),
                    "POST",
                    played.page(path),
                    mangler.oneIn(5) ? mangler.file(sent) : mangler.form(sent).getBytes(UTF_8));
        });
        played.assertSound();
    }

    private static List<JsonNode> samplesOf(String system) {
        return LEDGER.games().get(system).commands().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(command -> (Game.commonCommands().containsValue(command.getValue())
                                ? APPROVED
                                : APPROVED.resolve(system))
                        .resolve(command.getKey() + ".json"))
                .map(file -> BadInput.guard(() -> LEDGER.json().stored().readValue(file.toFile(), Instruction.class)))
                .<JsonNode>map(LEDGER.json().wire()::valueToTree)
                .toList();
    }
}
