package org.ledgerdemain.projections;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.query.Paging;

/** One long move of the clock, against the same days one at a time, after random play. */
@Tag("slow")
class LongMovePropertiesTest {
    private static final int DAYS = 12;

    /** Each move adds its own line to a history, and a spell is dated by the move that brought it. */
    private static final List<String> OF_THE_MOVES = List.of("entry", "history", "learned");

    @ParameterizedTest
    @CsvSource({"goblins-and-greatswords, 1", "goblins-and-greatswords, 2", "study-scrolls, 3", "study-scrolls, 4"})
    void everyDayInsideTheMoveReadsAsThatDayDidWhenItWasReachedByItself(String system, long seed) {
        Played leaping = playedUntilBusy(system, seed);
        Played stepping = Service.SHARED.imported(leaping.export(Table.GM));
        int first = leaping.ask(new GetOverview()).day();
        String unrested = ", unrested: ["
                + leaping.ask(new ListSheets(Paging.WIDEST)).items().get(0).id().value() + "]";
        leaping.send("AdvanceClock days: " + DAYS + unrested);
        var states = new HashSet<JsonNode>();

        for (int day = first + 1; day < first + DAYS; day++) {
            stepping.send("AdvanceClock days: 1" + unrested);
            for (Author reader : List.of(Table.GM, Played.VIEWER)) {
                Map<String, JsonNode> expected = state(stepping, stepping.today(reader));
                states.add(expected.get("debts"));
                for (History history : History.values()) {
                    Map<String, JsonNode> inside =
                            state(leaping, new Viewpoint(leaping.id(), reader, new Moment.EndOfDay(day), history));
                    assertThat(inside.keySet()).isEqualTo(expected.keySet());
                    expected.forEach((name, view) -> assertThat(inside.get(name))
                            .as("%s, %s", name, history)
                            .isEqualTo(view));
                }
            }
        }

        assertThat(states).as("the ways in which the debts stood").hasSizeGreaterThan(2);
    }

    /** Until a project and a period of interest will both end inside the move. */
    private static Played playedUntilBusy(String system, long seed) {
        Played played = Service.SHARED.start(system);
        RandomPlay play = new RandomPlay(seed).withSecrets(0.1);
        played.play(play, 40);
        while (!isBusy(played.timeline().today())) {
            played.play(play, 1);
        }
        return played;
    }

    private static boolean isBusy(Campaign campaign) {
        GameTime end = GameTime.now(campaign).plus(Hours.ofDays(DAYS - 2));
        return Project.ALL.open(campaign).stream()
                        .anyMatch(it -> it.status() == ProjectStatus.RUNNING && end.isAfter(it.endsAt()))
                && Debt.ALL.open(campaign).stream()
                        .map(debt -> debt.terms().interest())
                        .anyMatch(rate -> rate != null && rate.percent() > 0 && rate.everyDays() <= DAYS / 3);
    }

    private static Map<String, JsonNode> state(Played played, Viewpoint viewpoint) {
        return Played.without(OF_THE_MOVES, played.stateViews(viewpoint));
    }
}
