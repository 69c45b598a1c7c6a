package org.ledgerdemain.web.kept;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Extended;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.casters.CasterEvent;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.MoneyEvent;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.RuleOption;
import org.ledgerdemain.domain.rulebook.RuleTable;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** The kept campaigns of format 1, under systems that have since gained an option, a number and a table. */
class NewerKeysTest {
    private static final RuleOption DOWRY = new RuleOption("dowry", "X1", "A new caster is given money.", false);
    private static final RuleNumber AMOUNT =
            RuleNumber.price("dowry-amount", "X1").withDefault(30);
    private static final RuleTable TIMES =
            new RuleTable("dowry-times", "X1", 1, 0, 9).withDefault(Map.of(1, List.of(2)));

    private static final TestService SERVICE = TestService.with(new Games(Games.installed().all().stream()
            .map(game -> new Extended(game.system(), NewerKeysTest::withNewKeys, NewerKeysTest::giveDowries))
            .toList()));

    @AfterAll
    static void stop() {
        SERVICE.close();
    }

    @ParameterizedTest
    @CsvSource({"goblins-and-greatswords, mage", "study-scrolls, magic-user"})
    void aRulebookThatLacksThemOpensDecidesAndChanges(String system, String casterClass) {
        SERVICE.owner()
                .post(
                        "/api/v1/campaigns/import",
                        Folders.read(Path.of("src/test/resources/kept/1", system + ".export.jsonl")))
                .expect(201);
        var campaign = new TestCampaign(system, SERVICE.owner());
        String add = "{type: 'AddCaster', caster: '%s', name: 'New', class: '" + casterClass + "', level: 1}";

        campaign.play(add.formatted("before"));
        assertThat(campaign.purseOf("before")).isZero();
        assertThat(campaign.get("/rulebook").at("/numbers/dowry-amount").asInt())
                .isEqualTo(30);
        assertThat(SERVICE.owner().get("/c/" + system + "/rulebook").expect(200).text())
                .contains("A new caster is given money.", "Dowry times");
        SERVICE.owner().get("/c/" + system + "/do/ChangeRules").expect(200);
        SERVICE.owner()
                .put(
                        campaign.path() + "/rulebook.yaml",
                        campaign.get("/rulebook.yaml").text())
                .problem(422, "rules-unchanged");
        campaign.command("{type: 'ChangeRules', changes: {options: {dowry: false}}}")
                .problem(422, "rules-unchanged");

        campaign.play("{type: 'ChangeRules', changes: {options: {dowry: true}}}\n" + add.formatted("after"));
        assertThat(campaign.purseOf("after")).isEqualTo(30 * 2);
        assertThat(campaign.get("/verify").at("/doubts")).isEmpty();
    }

    @Test
    void eachDefaultIsWhatTheBuiltInRulebookSays() {
        for (Game game : Games.installed().all()) {
            Rulebook builtIn = Rulebooks.of(game.system().id());
            Rulebook bare = game.system()
                    .shape()
                    .withDefaults(
                            new Rulebook(builtIn.system(), "", "", Map.of(), Map.of(), Map.of(), Map.of(), List.of()));

            assertThat(List.of(bare.options(), bare.numbers()))
                    .isEqualTo(List.of(builtIn.options(), builtIn.numbers()));
        }
    }

    private static RulebookShape withNewKeys(RulebookShape old) {
        return new RulebookShape(
                old.classes(),
                old.lists(),
                old.lowestOrder(),
                Lists.plus(old.options(), DOWRY),
                Lists.plus(old.numbers(), AMOUNT),
                Lists.plus(old.tables(), TIMES));
    }

    private static void giveDowries(Catalog catalog) {
        catalog.after(CasterEvent.CasterAdded.class, (added, decision) -> {
            Rulebook rules = decision.rules();
            if (rules.isOn(DOWRY)) {
                decision.emit(new MoneyEvent.MoneyReceived(
                        added.caster(),
                        new Coins(rules.number(AMOUNT))
                                .times(rules.row(TIMES, added.level()).get(0))));
            }
        });
    }
}
