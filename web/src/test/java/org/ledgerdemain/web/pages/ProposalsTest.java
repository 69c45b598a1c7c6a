package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class ProposalsTest {
    private final TestCampaign gm = TestCampaign.withIlsa();
    private TestCampaign player;

    @BeforeEach
    void aPlayerAndOthers() {
        gm.play("""
                {type: 'AddCaster', caster: 'wren', name: 'Wren', class: 'mage', level: 2, purse: 50}
                {type: 'AddCaster', caster: 'lich', name: 'The Lich', class: 'mage', level: 9, npc: true}
                {type: 'AddContact', contact: 'guild', name: 'The Guild'}
                """);
        player = gm.as("player", "ilsa");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ReceiveMoney?caster=ilsa&amount=5",
                "GrantSpell?caster=ilsa&spell=rust",
                "ChangeLevel?caster=ilsa&level=9",
                "BeginWork?caster=ilsa&title=Brewing&days=3&intent=queue",
                "Borrow?debtor=ilsa&creditor=guild&amount=5",
                "TakeApprentice?master=ilsa&apprentice=wren",
                "RecordBook?name=Loot&holder=ilsa&spells=rust",
                "BeginResearch?caster=ilsa&spell=rust&similarTo=shape-flame",
                "BeginResearch?caster=ilsa&spell=rust&book=true",
                "BeginResearch?caster=ilsa&spell=rust&assistants.0.caster=wren&assistants.0.mode=full-time",
                "BeginResearch?caster=ilsa&spell=rust&assistants.0.caster=wren&assistants.0.mode=consulting&assistants.0.fee=owed"
            })
    void whatNeedsTheGmIsRecordedOnlyOnApprovalAndOnce(String form) {
        send(player, form).expect(303);
        send(player, form).expect(303);
        assertThat(gm.newest()).isEqualTo(6);
        String approve = approval();

        post(player, approve, "").expect(403);
        post(gm, approve, "").expect(303);
        post(gm, approve, "").expect(303);

        assertThat(gm.newest()).isEqualTo(7);
        assertThat(gm.get("/entries/7").at("/command/note").asText()).isEqualTo("Proposed by A player");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ReceiveMoney?caster=wren&amount=5|403",
                "GrantSpell?caster=wren&spell=rust|403",
                "ChangeLevel?caster=wren&level=9|403",
                "BeginDay?|403",
                "Borrow?debtor=wren&creditor=guild&amount=5|403",
                "Borrow?debtor=ilsa&creditor=guild&amount=5&override=Please|403",
                "Borrow?debtor=ilsa&creditor=lich&amount=5|422"
            })
    void whatIsNotAPlayersToAskIsRefused(String form, int status) {
        assertThat(send(player, form).expect(status).text()).doesNotContain("The Lich");

        assertThat(gm.newest()).isEqualTo(6);
        assertThat(table(gm)).doesNotContain("Approve");
    }

    @Test
    void aLoanIsNotTakenForResearchThatTheRulesRefuse() {
        send(gm, "BeginResearch?caster=wren&spell=fire-burst&loan.debtor=wren&loan.creditor=guild&loan.amount=2950")
                .expect(422);

        assertThat(gm.purseOf("wren")).isEqualTo(50);
    }

    @Test
    void anotherPlayerDoesNotSeeAProposal() {
        send(player, "Borrow?debtor=ilsa&creditor=guild&amount=4321");

        assertThat(table(player)).contains("4321");
        assertThat(table(gm.as("player", "wren"))).doesNotContain("4321");
    }

    private String approval() {
        List<String> paths = Pattern.compile("action=\"/c/[^/]+(/proposals/\\w+/approve)")
                .matcher(table(gm))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(paths).hasSize(1);
        return paths.get(0);
    }

    private static String table(TestCampaign reader) {
        return reader.client().get("/c/" + reader.id()).expect(200).text();
    }

    private static Reply send(TestCampaign sender, String form) {
        return post(
                sender,
                "/do/" + form.substring(0, form.indexOf('?')),
                form.substring(form.indexOf('?') + 1) + "&once=the-same-showing");
    }

    private static Reply post(TestCampaign sender, String path, String body) {
        return sender.client().post("/c/" + sender.id() + path, body);
    }
}
