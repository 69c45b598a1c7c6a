package org.ledgerdemain.domain.goblins;

import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;

import java.util.Random;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Sample;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.clock.AdvanceToNext;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.goblins.GoblinPlays.Attempt;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.Outlook;

@Tag("simulation")
class PlannerSimulationTest {
    private static final int CAREERS = 2_000;

    @ParameterizedTest
    @DisplayName("G11: seeded play through the real commands agrees with the planner's outlook")
    @CsvSource({"15, false", "4, false", "4, true"})
    void agrees(int intelligence, boolean assisted) {
        Random random = new Random(20_150_101L + intelligence);
        Table start = sourceExample()
                .given(
                        new ChangeScores(ILSA, intelligence, null, null),
                        mage(BRAM, 5, 10),
                        new ReceiveMoney(ILSA, coins(RICH)))
                .rolling(sides -> 1 + random.nextInt(sides));
        Attempt attempt = assisted ? fireBurst().helpedBy(consulting(BRAM)) : fireBurst();
        Outlook expected = attempt.quoteAt(start).expected();
        var money = new Sample();
        var days = new Sample();
        var barred = new Sample();

        for (int career = 0; career < CAREERS; career++) {
            Table table = start.fork();
            int tries = 0;
            while (!table.known(ILSA).containsKey(spell("fire-burst")) && (assisted || !isBarred(table))) {
                var id = new ProjectId("try-" + ++tries);
                table.given(attempt.as(id).begin(), new AdvanceToNext(null), d20(id, null));
            }
            money.add(start.purse(ILSA) - table.purse(ILSA));
            days.add(table.now().day() - 1);
            barred.add(table.known(ILSA).containsKey(spell("fire-burst")) ? 0 : 100);
        }

        money.assertMeanIs(expected.money());
        days.assertMeanIs(expected.days());
        barred.assertMeanIs(expected.barredChance());
    }

    private static boolean isBarred(Table table) {
        return Attempts.of(table.campaign(), ILSA, spell("fire-burst")).barred();
    }
}
