package org.ledgerdemain.web.pages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.TestCampaign;

/** Three weeks of rent at 25 sp, owed by Ilsa, who has 3,000. */
class RentTest {
    private static final String RENT =
            "{type: 'RecordNote', secret: %b, text: 'Tower rent', dueDay: 2, everyDays: 7, dues: {debtor: 'ilsa', creditor: 'lord', amount: 25}}";

    private final TestCampaign gm = TestCampaign.withIlsa();
    private final TestCampaign player = gm.as("player", "ilsa");

    @BeforeEach
    void aLandlord() {
        gm.play("{type: 'AddContact', contact: 'lord', name: 'The landlord'}");
    }

    @Test
    void eachDebtSaysWhatItIsFor() {
        threeWeeksPass(false);

        assertThat(player.page("/debts").text()).contains("for “Tower rent”.");
        assertThat(player.page("").text()).contains("Ilsa owes The landlord 25 sp for “Tower rent”.");
    }

    @Test
    void aSecretRemindersWordsStaySecretWhenItsDebtIsPaidOpenly() {
        threeWeeksPass(true);
        gm.play("{type: 'RepayDebt', debt: '%s', amount: 5}"
                .formatted(gm.get("/debts").each("id").get(0)));

        TestCampaign viewer = gm.as("viewer");
        assertThat(viewer.page("/debts").text()).contains("Ilsa owes").doesNotContain("Tower");
        assertThat(viewer.page("/downtime").text()).doesNotContain("Tower");
    }

    @Test
    void oneButtonRepaysThemAllOnce() {
        threeWeeksPass(false);
        Element form = player.page("/debts").expectFirst("form:contains(Repay them all)");
        String values = form.select("input[name^=each], input[name=once]").stream()
                .map(input -> input.attr("name") + "=" + input.val())
                .collect(joining("&"));

        player.submit("/do/RepayDebt", values);
        player.submit("/do/RepayDebt", values);

        assertThat(gm.purseOf("ilsa")).isEqualTo(3_000 - 3 * 25);
        assertThat(player.page("/debts").text()).contains("Nobody owes anything.");
    }

    @Test
    void aPlainPaymentToTheCreditorIsWarnedOf() {
        threeWeeksPass(false);

        assertThat(player.submit("/do/TransferMoney", "from=ilsa&to=lord&amount=75")
                        .text())
                .contains("Ilsa owes The landlord 75 sp, and would still owe it after this payment.");
        assertThat(gm.purseOf("ilsa")).isEqualTo(3_000);
    }

    @Test
    void theRecapTellsOfTheWeeksSinceAndCallsOnlyTheLatePartLate() {
        gm.play("""
                {type: 'OpenSession'}
                {type: 'Borrow', debtor: 'ilsa', creditor: 'lord', amount: 100}
                {type: 'CloseSession'}
                """);
        threeWeeksPass(false);

        assertThat(player.page("/sessions").text())
                .containsSubsequence(
                        "Last time", "Since then", "Ilsa owes The landlord 175 sp, and is late with 75 sp of it.")
                .containsOnlyOnce("Ilsa owes");
    }

    private void threeWeeksPass(boolean secret) {
        gm.play(RENT.formatted(secret));
        gm.play("{type: 'AdvanceClock', days: 20}");
    }
}
