package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class ProposalConversationTest {
    private final TestCampaign gm = TestCampaign.withIlsa();
    private final TestCampaign player = gm.as("player", "ilsa");

    @Test
    void bothSidesReadItsSentenceAndTheGmSeesItsNoteAndItsTick() {
        propose("{type: 'ReceiveMoney', caster: 'ilsa', amount: 500, note: 'From the drowned chapel', secret: true}")
                .expect(201);

        assertThat(List.of(table(gm), table(player)))
                .allSatisfy(page -> assertThat(page)
                        .contains("Ilsa receives 500 sp.", "From the drowned chapel", "to be kept secret"));
    }

    @Test
    void thePlayerIsToldOfOtherTermsUntilTheyClearThemAway() {
        String asked = idOf("{type: 'ChangeLevel', caster: 'ilsa', level: 7}");
        String plain = idOf("{type: 'BeginWork', caster: 'ilsa', title: 'Carousing', days: 3}");

        gm.post(
                        "/proposals/" + asked + "/approve",
                        "{commands: [{type: 'ChangeLevel', caster: 'ilsa', level: 6}], reason: 'One at a time'}")
                .expect(200);
        gm.post("/proposals/" + plain + "/approve", "{}").expect(200);

        assertThat(player.get("/proposals").each("onOtherTerms")).containsExactly("true", "false");
        assertThat(table(player)).containsSubsequence("The GM approved on other terms", "One at a time", "level 6");
        assertThat(table(gm)).doesNotContain("class=\"proposal\"");
        player.client()
                .post("/c/" + gm.id() + "/proposals/" + asked + "/clear", "")
                .expect(303);
        assertThat(table(player)).contains("The GM approved").doesNotContain("other terms");
        String last = idOf("{type: 'ReceiveMoney', caster: 'ilsa', amount: 5}");
        gm.post("/proposals/" + last + "/decline", "{}").expect(200);
        assertThat(table(player)).contains("Clear this and those above");
        player.client()
                .post("/c/" + gm.id() + "/proposals/" + last + "/clear", "")
                .expect(303);
        assertThat(table(player)).doesNotContain("The GM approved", "The GM declined");
    }

    @Test
    void whatTheRulesRefuseIsRefusedWhenItIsMade() {
        assertThat(propose("{type: 'BeginWork', caster: 'ilsa', title: 'A tower', days: 90, cost: 9000}")
                        .problem(422, "insufficient-funds"))
                .contains("Borrow 6,000 sp");

        assertThat(gm.get("/proposals").each("id")).isEmpty();
    }

    @Test
    void butNotWhereTheRefusalWouldTellASecret() {
        gm.play("""
            {type: 'AddCaster', caster: 'wren', name: 'Wren', class: 'mage', level: 5}
            {type: 'BeginWork', caster: 'wren', title: 'Spying', days: 9, secret: true}
            """);

        Reply made = propose(
                        "{type: 'BeginResearch', caster: 'ilsa', spell: 'rust', assistants: [{caster: 'wren', mode: 'full-time'}]}")
                .expect(201);

        assertThat(made.text() + table(player)).doesNotContain("Spying");
        assertThat(gm.get("/proposals").each("objection").get(0)).contains("Wren is booked for “Spying”");
    }

    @Test
    void aRevokedKeysProposalsLapse() {
        String id = idOf("{type: 'ReceiveMoney', caster: 'ilsa', amount: 500}");

        gm.client()
                .delete(gm.path() + "/keys/" + gm.get("/keys").each("id").get(0))
                .expect(204);

        assertThat(gm.get("/proposals/" + id).at("/status").asText()).isEqualTo("withdrawn");
        gm.post("/proposals/" + id + "/approve", "{}").problem(409, "proposal-settled");
        assertThat(table(gm)).doesNotContain("Approve");
    }

    @Test
    void aSpellItsLenderItsLoanAndItsResearchAreOneProposal() {
        String id = idOf("""
            {type: 'DefineSpell', spell: 'kettle', name: 'Kettle', order: 3, lists: ['mind'], inventor: 'ilsa'},
            {type: 'AddContact', contact: 'aunt', name: 'Her aunt'},
            {type: 'Borrow', debtor: 'ilsa', creditor: 'aunt', amount: 100, dueDay: 40, interest: {percent: 5, everyDays: 7}},
            {type: 'BeginResearch', caster: 'ilsa', spell: 'kettle'}""");

        assertThat(gm.post("/proposals/" + id + "/approve", "{}").expect(200).at("/entries"))
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: 'AddContact', contact: 'aunt', name: 'Her aunt'}",
                "{type: 'DefineSpell', name: 'Kettle', order: 1, lists: ['mind']}",
                "{type: 'RecordNote', text: 'About no one'}"
            })
    void whatConcernsNoCasterOfTheirsIsNotTheirsToAsk(String command) {
        propose(command).problem(403, "not-allowed");
    }

    private Reply propose(String commands) {
        return player.post("/proposals", "{commands: [" + commands + "]}");
    }

    private String idOf(String commands) {
        return propose(commands).expect(201).at("/id").asText();
    }

    private static String table(TestCampaign reader) {
        return reader.client().get("/c/" + reader.id()).expect(200).text();
    }
}
