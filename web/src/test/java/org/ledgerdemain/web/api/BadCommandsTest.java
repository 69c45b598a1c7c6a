package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** A command that is wrong in itself gets a problem that names the field, and records nothing. */
class BadCommandsTest {
    private static final TestCampaign CAMPAIGN = TestCampaign.withIlsa();

    @AfterEach
    void nothingWasRecorded() {
        assertThat(CAMPAIGN.newest()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            type                | {caster: 'ilsa', amount: 1}
            type                | {type: 7}
            amuont              | {type: 'SpendMoney', caster: 'ilsa', amuont: 1}
            amount              | {type: 'SpendMoney', caster: 'ilsa'}
            amount              | {type: 'SpendMoney', caster: 'ilsa', amount: null}
            amount              | {type: 'SpendMoney', caster: 'ilsa', amount: -1}
            amount              | {type: 'SpendMoney', caster: 'ilsa', amount: 0}
            amount              | {type: 'SpendMoney', caster: 'ilsa', amount: 1.5}
            amount              | {type: 'SpendMoney', caster: 'ilsa', amount: '5'}
            amount              | {type: 'SpendMoney', caster: 'ilsa', amount: [5]}
            amount              | {type: 'ReceiveMoney', caster: 'ilsa', amount: 1000000001}
            amount              | {type: 'ReceiveMoney', caster: 'ilsa', amount: 9223372036854775807}
            amount              | {type: 'ReceiveMoney', caster: 'ilsa', amount: 99999999999999999999999}
            caster              | {type: 'SpendMoney', caster: 'Ilsa the Red', amount: 1}
            caster              | {type: 'SpendMoney', caster: 12, amount: 1}
            roll                | {type: 'RollAttempt', research: 'r1', roll: 21}
            roll                | {type: 'RollAttempt', research: 'r1', roll: 0}
            roll                | {type: 'RollAttempt', research: 'r1', roll: 4294967297}
            level               | {type: 'AddCaster', name: 'A', class: 'mage'}
            level               | {type: 'AddCaster', name: 'A', class: 'mage', level: 0}
            class               | {type: 'AddCaster', name: 'A', level: 1}
            class               | {type: 'AddCaster', name: 'A', class: 'bard', level: 1}
            intelligence        | {type: 'AddCaster', name: 'A', class: 'mage', level: 1, intelligence: 31}
            npc                 | {type: 'AddCaster', name: 'A', class: 'mage', level: 1, npc: 'yes'}
            name                | {type: 'RenameCaster', caster: 'ilsa', name: ' '}
            name                | {type: 'RenameCaster', caster: 'ilsa', name: 'a\\u0000b'}
            days                | {type: 'AdvanceClock', days: -1}
            days                | {type: 'AdvanceClock', days: 2147483647}
            spells[0]           | {type: 'MemorizeSpells', caster: 'ilsa', spells: [null]}
            spells              | {type: 'MemorizeSpells', caster: 'ilsa', spells: 'shape-flame'}
            pace                | {type: 'BeginResearch', caster: 'ilsa', spell: 'fire-burst', pace: '5'}
            assistants[0].mode  | {type: 'BeginResearch', caster: 'ilsa', spell: 'fire-burst', assistants: [{caster: 'ilsa', mode: 'often'}]}
            interest.percent    | {type: 'Borrow', debtor: 'ilsa', creditor: 'ilsa', amount: 1, interest: {everyDays: 7}}
            interest.compound   | {type: 'Borrow', debtor: 'ilsa', creditor: 'ilsa', amount: 1, interest: {percent: 5, everyDays: 7, compound: true}}
            order               | {type: 'DefineSpell', name: 'Wish', order: 99, lists: ['mind']}
            secret              | {type: 'BeginDay', secret: 'yes'}
            note                | {type: 'BeginDay', note: {}}
            override            | {type: 'BeginDay', override: ''}
            reason              | {type: 'CorrectEntry', entry: 3}
            amount              | {type: 'CorrectEntry', entry: 3, reason: 'x', replacement: {type: 'SpendMoney', caster: 'ilsa', amount: -1}}
            conflicts           | {type: 'CorrectEntry', entry: 3, reason: 'x', conflicts: {four: 'strike'}}
            conflicts.4         | {type: 'CorrectEntry', entry: 3, reason: 'x', conflicts: {'4': 'ignore'}}
            command             | {type: 'InsertEntry', after: 2, reason: 'x', command: 'BeginDay'}
            """)
    void aBadFieldIsNamed(String field, String command) {
        assertThat(CAMPAIGN.command(command).problem(400, "invalid-field"))
                .contains(field)
                .doesNotContain("java", "jackson", "org.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Teleport", "spendmoney", "StartCampaign", "Withheld", "java.lang.Runtime"})
    void anUnknownCommandIsNamedBesideTheKnownOnes(String type) {
        assertThat(CAMPAIGN.command("{type: '" + type + "'}").problem(400, "unknown-command"))
                .contains(type, "SpendMoney");
    }

    @Test
    void aCommandOfTheOtherSystemSaysWhoseItIs() {
        assertThat(CAMPAIGN.command("{type: 'StudyScrolls', caster: 'ilsa'}").problem(422, "wrong-system"))
                .contains("StudyScrolls", "study-scrolls");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: 'SpendMoney', caster: 'nemo', amount: 1}",
                "{type: 'CastSpell', caster: 'ilsa', spell: 'nemo'}",
                "{type: 'RepayDebt', debt: 'nemo', amount: 1}",
                "{type: 'RollAttempt', research: 'nemo'}",
                "{type: 'SpendMoney', caster: 'nemo', amount: 1, override: 'I say so'}"
            })
    void anUnknownIdIsNamed(String command) {
        assertThat(CAMPAIGN.command(command).problem(422, "unknown-id")).contains("nemo");
    }

    @Test
    void aTakenIdIsAConflict() {
        assertThat(CAMPAIGN.command("{type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 1}")
                        .problem(409, "id-taken"))
                .contains("ilsa");
    }

    @Test
    void aRefusalByTheGameGivesItsRuleAndTheWayOut() {
        Reply reply = CAMPAIGN.command(
                "{type: 'BeginResearch', caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame'], pace: '2'}");

        assertThat(reply.problem(422, "insufficient-funds")).contains("3,000 sp", "4,000 sp", "Borrow 1,000 sp");
        assertThat(reply.at("/rule").asText()).isEqualTo("C3");
        assertThat(reply.json().has("overridable")).isFalse();
    }
}
