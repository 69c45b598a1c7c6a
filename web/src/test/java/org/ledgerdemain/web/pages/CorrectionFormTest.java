package org.ledgerdemain.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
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

    @Test
    void bringingBackOffersWhatWasStruck() {
        gm.play("""
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 1}
                {type: 'CorrectEntry', entry: 4, reason: 'R', replacement: {type: 'ReceiveMoney', caster: 'ilsa', amount: 11}}
                {type: 'CorrectEntry', entry: 4, reason: 'R'}""");

        assertThat(page("/entries/4/correct").getElementById("now.0.amount").val())
                .isEqualTo("11");
    }

    @Test
    void anAnswerGoesWithItsConflictAndCanBeWithdrawn() {
        gm.play("""
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 900}
                {type: 'SpendMoney', caster: 'ilsa', amount: 3800}""");
        String answered = "reason=R&conflict.5.answer=strike&now.0.type=ReceiveMoney&now.0.caster=ilsa&now.0.amount=";

        assertThat(post(4, "", answered + 500).text()).contains("Withdraw the answer");
        Document retyped = Jsoup.parse(post(4, "", answered + 850).text());
        assertThat(retyped.select(".clash")).isEmpty();

        post(4, "/confirm", valuesOf(retyped, "confirm")).expect(303);
        assertThat(gm.purseOf("ilsa")).isEqualTo(3000 + 850 - 3800);
    }

    @Test
    void allConflictsAreStruckAtOnce() {
        gm.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 1}\n".repeat(18));
        Document conflicted = page("/entries/2/correct?way=strike");
        assertThat(conflicted.getElementById("strike-all").text()).isEqualTo("Strike all 19 that have no answer");

        Document answered = Jsoup.parse(post(
                        2,
                        "",
                        encoded(conflicted.select("form.editor input[type=hidden]")) + "&reason=R&intent=strike-all")
                .text());
        post(2, "/confirm", valuesOf(answered, "confirm")).expect(303);

        assertThat(gm.get("/casters").each("id")).isEmpty();
    }

    @Test
    void aCorrectionIsCorrectedAndBroughtBackFromItsOwnPage() {
        gm.play("""
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 1}
                {type: 'CorrectEntry', entry: 4, reason: 'R', replacement: {type: 'ReceiveMoney', caster: 'ilsa', amount: 11}}""");

        assertThat(follow("/entries/5", "Correct it")
                        .getElementById("now.0.amount")
                        .val())
                .isEqualTo("11");
        post(5, "/confirm", "reason=R&now.0.type=ReceiveMoney&now.0.caster=ilsa&now.0.amount=12")
                .expect(303);
        assertThat(gm.purseOf("ilsa")).isEqualTo(3012);

        Document back = follow("/entries/5", "Bring it back");
        post(5, "/confirm", encoded(back.select("form.editor input[type=hidden]")) + "&reason=R")
                .expect(303);
        assertThat(gm.purseOf("ilsa")).isEqualTo(3011);
        assertThat(gm.get("/entries/5").at("/status").asText()).isEqualTo("standing");
    }

    private Document page(String path) {
        return Jsoup.parse(gm.client().get("/c/" + gm.id() + path).expect(200).text());
    }

    private Document follow(String path, String link) {
        return Jsoup.parse(gm.client()
                .get(page(path).selectFirst("a:contains(" + link + ")").attr("href"))
                .expect(200)
                .text());
    }

    private static String valuesOf(Document page, String form) {
        return encoded(page.select("#form-" + form + " input"));
    }

    private static String encoded(List<Element> inputs) {
        return inputs.stream()
                .map(it -> it.attr("name") + "=" + URLEncoder.encode(it.val(), UTF_8))
                .collect(joining("&"));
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
