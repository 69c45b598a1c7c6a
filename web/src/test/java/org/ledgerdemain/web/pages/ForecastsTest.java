package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.TestCampaign;

/** Forecasts say what they are. */
class ForecastsTest {
    private final TestCampaign gm = TestCampaign.withIlsa();

    @Test
    void worseOddsNeverTakeFewerAttemptsForEachSuccess() {
        List<JsonNode> quotes = Stream.of(3, 6, 10, 13, 16, 18)
                .map(score -> {
                    gm.play("{type: 'ChangeScores', caster: 'ilsa', intelligence: %d}".formatted(score));
                    return gm.post("/research-quotes", "{caster: 'ilsa', spell: 'fire-burst'}")
                            .at("/items/3");
                })
                .toList();

        assertThat(quotes)
                .extracting(quote -> quote.at("/odds/success").asInt())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(quotes)
                .extracting(quote -> quote.at("/expected/perSuccess/attempts").asDouble())
                .isSortedAccordingTo(Comparator.reverseOrder());
        // No attempt is at worse odds than the first, and not every one is at better.
        assertThat(quotes)
                .allSatisfy(quote -> assertThat(
                                quote.at("/expected/perSuccess/attempts").asDouble())
                        .isBetween(1.0, 100 / quote.at("/odds/success").asDouble()));
        assertThat(page("/planner?caster=ilsa&spell=fire-burst"))
                .contains("ends barred, without the spell")
                .doesNotContain("until it succeeds");
    }

    @Test
    void aBarredCasterIsGivenNoFigureAndNoButton() {
        gm.play("""
                {type: 'BeginResearch', research: 'r1', caster: 'ilsa', spell: 'fire-burst'}
                {type: 'AdvanceToNext'}
                {type: 'RollAttempt', research: 'r1', roll: 1}""");

        assertThat(page("/planner?caster=ilsa&spell=fire-burst"))
                .contains(
                        "Ilsa is barred from Fire Burst",
                        "no attempt can lead to the spell",
                        "Begin it anyway, with an override")
                .doesNotContain("0.0 attempts", "form-begin", "By way of");
    }

    @Test
    void whatComesDueIsWhatWillBeOwedOnTheDueDay() {
        gm.play("""
                {type: 'AddContact', contact: 'guild', name: 'The Guild'}
                {type: 'Borrow', debtor: 'ilsa', creditor: 'guild', amount: 800, dueDay: 29, interest: {percent: 10, everyDays: 7}}
                {type: 'AdvanceClock', days: 15}""");

        // Two weeks have added 160, and two more end by day 29.
        assertThat(gm.get("/debts").each("outstanding")).containsExactly("960");
        assertThat(gm.get("/agenda").each("words"))
                .containsExactly("Ilsa owes The Guild 1,120 sp by then, with interest.");
        gm.play("{type: 'AdvanceClock', days: 21}");
        assertThat(gm.get("/agenda").each("words"))
                .containsExactly("Ilsa owes The Guild 1,200 sp today, with interest.");
    }

    @Test
    void aPauseIsNoWorkAndNoBarHidesAnother() {
        gm.play("""
                {type: 'BeginResearch', research: 'r1', caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame']}
                {type: 'AdvanceClock', days: 4}
                {type: 'PauseProject', project: 'r1'}
                {type: 'BeginResearch', research: 'r2', caster: 'ilsa', spell: 'rust'}
                {type: 'AdvanceClock', days: 10}
                {type: 'ResumeProject', project: 'r1'}""");

        Document downtime = Jsoup.parse(page("/downtime"));

        assertThat(downtime.select("#project-r1 .aside").text())
                .startsWith("Takes 11 days. Work from day 1 to day 5, and after a pause from day 15 to day 22.");
        // The chart begins on day 8, and is 63 days wide.
        assertThat(downtime.select(".stint"))
                .extracting(bar -> bar.attr("x"), bar -> bar.attr("width"), bar -> bar.attr("y"))
                .containsExactly(
                        tuple("0.00%", "0.00%", "10"), tuple("11.11%", "11.11%", "10"), tuple("0.00%", "3.17%", "40"));
    }

    private String page(String path) {
        return gm.client().get("/c/" + gm.id() + path).expect(200).text();
    }
}
