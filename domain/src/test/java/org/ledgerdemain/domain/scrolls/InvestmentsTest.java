package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.NEXT;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.d100;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.invest;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Sample;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.AdvanceToNext;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.downtime.AbandonProject;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.research.Odds;
import org.ledgerdemain.domain.research.Outlook;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchFailed;

class InvestmentsTest {
    private final Table table = Table.scrolls().given(rareSpell("frost", 2, "magic-user"), magicUser(ILSA, 3));

    @Test
    @DisplayName("S14: order 2 with 12,000 gp takes 14 days, at 60%")
    void terms() {
        Receipt receipt = table.given(invest(WORK, ILSA, "frost", 12_000)).receipt(WORK);
        assertThat(receipt.hours()).isEqualTo(Hours.ofDays(14));
        assertThat(receipt.roll()).containsExactly(Term.of("S14", "investments", 60));
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 12_000);
    }

    @ParameterizedTest
    @DisplayName("S14: one investment doubles with each order, and research takes whole ones")
    @CsvSource({"1, 2000", "2, 4000", "3, 8000", "6, 64000"})
    void oneInvestment(int order, long price) {
        table.given(new ChangeLevel(ILSA, 12), rareSpell("hail", order, "magic-user"));
        table.when(invest(WORK, ILSA, "hail", price / 2)).thenRefused("S14", "not-whole-investments");
        table.when(invest(WORK, ILSA, "hail", price + 1)).thenRefused("S14", "not-whole-investments");
        assertThat(table.given(invest(WORK, ILSA, "hail", price)).receipt(WORK).modifier())
                .isEqualTo(20);
    }

    @Test
    @DisplayName("S14: a d100 at the chance succeeds, and puts the spell on a study scroll")
    void success() {
        table.given(invest(WORK, ILSA, "frost", 12_000), days(14));
        table.when(d100(WORK, 60))
                .thenIncludes(
                        new DieRolled(ILSA, 100, 60, DiceSource.TYPED),
                        new SpellLearned(ILSA, spell("frost"), Learning.RESEARCH));
        table.given(study(ILSA)).when(prepare(ILSA, "frost")).thenAccepted();
    }

    @Test
    @DisplayName("S14: investments add up across attempts, to at most 100%")
    void addingUp() {
        table.given(invest(WORK, ILSA, "frost", 12_000), days(14));
        table.when(d100(WORK, 61)).thenIncludes(new ResearchFailed(WORK, ILSA, spell("frost"), 60));
        table.given(invest(NEXT, ILSA, "frost", 12_000), days(14));
        assertThat(table.receipt(NEXT).roll())
                .containsExactly(
                        Term.of("S14", "investments", 60),
                        Term.of("S14", "earlier-investments", 60),
                        Term.of("S14", "ceiling", -20));
        assertThat(table.rolling(sides -> sides)
                        .given(d100(NEXT, null))
                        .project(NEXT)
                        .status())
                .isEqualTo(ProjectStatus.SUCCEEDED);
    }

    @Test
    @DisplayName("S14: an investment keeps the chance that it bought, whatever a later house rule makes of new ones")
    void houseRuleBetweenAttempts() {
        table.given(invest(WORK, ILSA, "frost", 12_000), days(14), d100(WORK, 61));
        table.given(number("chance-per-investment", 10), invest(NEXT, ILSA, "frost", 4_000));
        assertThat(table.receipt(NEXT).modifier()).isEqualTo(3 * 20 + 10);
    }

    @Test
    @DisplayName("S14: the money of an abandoned attempt counts for nothing")
    void abandoned() {
        table.given(invest(WORK, ILSA, "frost", 12_000), new AbandonProject(WORK), invest(NEXT, ILSA, "frost", 4_000));
        assertThat(table.receipt(NEXT).modifier()).isEqualTo(20);
    }

    @Test
    @DisplayName("S14: research is for an unknown spell of the class, within reach, and with money named")
    void whatCanBeResearched() {
        table.when(invest(WORK, ILSA, "sleep", 2_000)).thenRefused("S14", "spell-already-known");
        table.when(invest(WORK, ILSA, "bless", 4_000)).thenRefused("S14", "not-of-class");
        table.when(invest(WORK, ILSA, "fly", 8_000)).thenRefused("S14", "order-too-high");
        assertThat(table.when(new BeginResearch(WORK, ILSA, spell("frost"), null))
                        .thenRefused(null, "invalid-field"))
                .contains("Give the money to invest");
    }

    @Test
    @DisplayName("C5: research is a booking, and one attempt is settled before the next")
    void booking() {
        table.given(invest(WORK, ILSA, "frost", 4_000))
                .when(invest(NEXT, ILSA, "frost", 4_000))
                .thenRefused("C5", "already-booked");
        table.given(days(14)).when(invest(NEXT, ILSA, "frost", 4_000)).thenRefused("C5", "research-under-way");
    }

    @Test
    @DisplayName("S14: the planner quotes each investment up to certainty, with its expected cost")
    void quotes() {
        // With one investment each time: 1 + .8 + .8×.6 + .8×.6×.4 + .8×.6×.4×.2. With two: 1 + .6 + .6×.2.
        List<Double> attempts = List.of(2.5104, 1.72, 1.4, 1.2, 1.0);
        List<Quote> quotes = table.given(spendDownTo(ILSA, 8_000))
                .plan(new BeginResearch(null, ILSA, spell("frost"), null))
                .quotes();
        assertThat(quotes).hasSize(5);
        for (int n = 1; n <= 5; n++) {
            Quote quote = quotes.get(n - 1);
            assertThat(quote.investment()).isEqualTo(coins(4_000L * n));
            assertThat(quote.odds()).isEqualTo(new Odds(20 * n, 100 - 20 * n, 0));
            assertThat(quote.affordable()).isEqualTo(n <= 2);
            assertThat(quote.expected().money()).isCloseTo(attempts.get(n - 1) * 4_000 * n, within(1e-6));
            assertThat(quote.expected().days()).isCloseTo(attempts.get(n - 1) * 14, within(1e-6));
        }
    }

    @Test
    @DisplayName("S14: after a failure the planner counts what is already invested")
    void quotesAfterFailure() {
        table.given(invest(WORK, ILSA, "frost", 12_000), days(14), d100(WORK, 99));
        List<Quote> quotes = table.plan(invest(null, ILSA, "frost", 4_000)).quotes();
        assertThat(quotes).extracting(it -> it.odds().success()).containsExactly(80, 100);
        assertThat(quotes.get(0).expected().attempts()).isCloseTo(1.2, within(1e-9));
    }

    @Test
    @Tag("simulation")
    @DisplayName("S14: seeded play through the real commands agrees with the planner's outlook")
    void simulation() {
        var random = new Random(2020);
        Outlook expected = table.rolling(sides -> 1 + random.nextInt(sides))
                .plan(invest(null, ILSA, "frost", 4_000))
                .quotes()
                .get(0)
                .expected();
        var money = new Sample();
        var days = new Sample();
        for (int career = 0; career < 2_000; career++) {
            Table played = table.fork();
            int tries = 0;
            while (!played.known(ILSA).containsKey(spell("frost"))) {
                var id = new ProjectId("try-" + ++tries);
                played.given(invest(id, ILSA, "frost", 4_000), new AdvanceToNext(null), d100(id, null));
            }
            money.add(RICH - played.purse(ILSA));
            days.add(played.now().day() - 1);
        }
        money.assertMeanIs(expected.money());
        days.assertMeanIs(expected.days());
    }

    @Test
    @DisplayName("S14: each failure carries over its own investments, and no earlier ones a second time")
    void carriedOverOnce() {
        table.given(
                invest(WORK, ILSA, "frost", 4_000),
                days(14),
                d100(WORK, 99),
                invest(NEXT, ILSA, "frost", 4_000),
                days(14),
                d100(NEXT, 99));
        assertThat(table.plan(invest(null, ILSA, "frost", 4_000)).quotes())
                .extracting(it -> it.odds().success())
                .containsExactly(60, 80, 100);
    }
}
