package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** The harder corrections, sent as the correction page sends them. */
class CorrectionFormTest {
    private final TestCampaign gm = TestCampaign.withIlsa();

    @Test
    void aConflictIsAnsweredWithALoanAndTheSamePurchase() {
        gm.play("""
                {type: 'AddContact', contact: 'guild', name: 'The Guild'}
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 900}
                {type: 'SpendMoney', caster: 'ilsa', amount: 3800}
                """);
        String smaller = "reason=Miscounted&now.0.type=ReceiveMoney&now.0.caster=ilsa&now.0.amount=500";
        String conflicted = post(5, "", smaller).expect(200).text();

        assertThat(conflicted)
                .contains("Borrow first, and keep it", "6.debtor\" value=\"ilsa\"", "6.lacking\" value=\"300\"")
                .doesNotContain("Let it stand", "Confirm");
        assertThat(post(5, "", smaller + "&conflict.6.answer=borrow&conflict.6.debtor=ilsa&conflict.6.lacking=300")
                        .text())
                .contains(
                        "name=\"conflict.6.now.0.amount\" value=\"300\"",
                        "conflict.6.now.0.creditor",
                        "conflict.6.now.1.amount");

        String answered = smaller
                + "&conflict.6.answer=replace&conflict.6.now.0.type=Borrow&conflict.6.now.0.debtor=ilsa&conflict.6.now.0.creditor=guild"
                + "&conflict.6.now.0.amount=300&conflict.6.now.1.type=SpendMoney&conflict.6.now.1.caster=ilsa&conflict.6.now.1.amount=3800";
        post(5, "/confirm", answered + "&expect=5").expect(412);
        post(5, "/confirm", answered + "&expect=6").expect(303);

        assertThat(gm.purseOf("ilsa")).isZero();
        assertThat(gm.get("/debts").each("outstanding")).containsExactly("300");
    }

    @Test
    void commandsAreAddedMovedAndTakenOut() {
        gm.play("{type: 'AdvanceClock', days: 21}");
        String one = "now.0.type=AdvanceClock&now.0.days=11";

        assertThat(types(post(4, "", one + "&now.add=RollAttempt&intent=redraw")))
                .containsExactly("AdvanceClock", "RollAttempt");
        assertThat(types(post(4, "", one + "&now.1.type=BeginDay&intent=up:now.1")))
                .containsExactly("BeginDay", "AdvanceClock");
        assertThat(types(post(4, "", one + "&now.1.type=BeginDay&intent=remove:now.0")))
                .containsExactly("BeginDay");
    }

    @Test
    void aForgottenCommandIsPutInAndNeedsItsReason() {
        String forgotten = "way=insert&now.0.type=SpendMoney&now.0.caster=ilsa&now.0.amount=40";

        post(2, "/confirm", forgotten).expect(400);
        post(2, "/confirm", forgotten + "&reason=Forgot+the+inn").expect(303);

        assertThat(gm.get("/casters/ilsa?entry=3").at("/purse").asInt()).isEqualTo(2_960);
    }

    private static List<String> types(Reply page) {
        return Pattern.compile("name=\"now\\.\\d\\.type\" value=\"(\\w+)")
                .matcher(page.expect(200).text())
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    private Reply post(int entry, String rest, String body) {
        return gm.client().post("/c/" + gm.id() + "/entries/" + entry + "/correct" + rest, body);
    }

    @Test
    void aSecretReplacementLeavesPlayersAWholeSentence() {
        gm.play("{type: 'SpendMoney', caster: 'ilsa', amount: 40}");

        post(4, "/confirm", "reason=Hush&now.0.type=SpendMoney&now.0.caster=ilsa&now.0.amount=4&now.0.secret=true")
                .expect(303);

        assertThat(gm.as("viewer").get("/entries/5").at("/summary").asText())
                .isEqualTo("Entry 4 is replaced by something secret.");
    }

    @Test
    void theLoanThatARefusalOffersIsForWhoeverIsShort() {
        gm.play("""
        {type: 'AddContact', contact: 'guild', name: 'The Guild'}
        {type: 'Borrow', debt: 'd1', debtor: 'ilsa', creditor: 'guild', amount: 1000}
        {type: 'SpendMoney', caster: 'ilsa', amount: 3750}
        """);

        assertThat(gm.command("{type: 'RepayDebt', debt: 'd1', amount: 1000}")
                        .expect(422)
                        .at("/shortfall"))
                .isEqualTo(Reply.parse("{caster: 'ilsa', amount: 750}"));
        assertThat(gm.client()
                        .post("/c/" + gm.id() + "/do/RepayDebt", "debt=d1&amount=1000")
                        .expect(422)
                        .text())
                .contains("/do/Borrow?debtor=ilsa&amp;amount=750");
    }
}
