package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fullTime;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;

import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.ChangeScores;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.casters.TakeApprentice;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.goblins.GoblinPlays.Attempt;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.research.Odds;
import org.ledgerdemain.domain.research.Outlook;
import org.ledgerdemain.domain.research.Plan.Candidate;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.RuleChanges;

class PlannerTest {
    private static final Offset<Double> EXACTLY = within(1e-6);

    private final Table table = sourceExample();

    @Test
    @DisplayName("G9: every pace is quoted with its price, its finishing time and whether the purse covers it")
    void paces() {
        table.given(spendDownTo(ILSA, 2000));
        assertThat(table.plan(fireBurst().begin()).quotes())
                .extracting(
                        Quote::pace,
                        it -> it.cost().value(),
                        Quote::finishes,
                        Quote::affordable,
                        it -> it.shortBy().value())
                .containsExactly(
                        tuple("1/4", 500L, new GameTime(45, 0), true, 0L),
                        tuple("1/3", 667L, new GameTime(34, 0), true, 0L),
                        tuple("1/2", 1000L, new GameTime(23, 0), true, 0L),
                        tuple("1", 2000L, new GameTime(12, 0), true, 0L),
                        tuple("2", 4000L, new GameTime(6, 12), false, 2000L),
                        tuple("3", 6000L, new GameTime(4, 16), false, 4000L),
                        tuple("4", 8000L, new GameTime(3, 18), false, 6000L));
    }

    @Test
    @DisplayName("G10: the source's example has odds of 40, 45 and 15")
    void odds() {
        assertThat(quote(fireBurst()).odds()).isEqualTo(new Odds(40, 45, 15));
    }

    @Test
    @DisplayName("G12: with a captured book and an apprentice full-time, the example is at +0 and 55%")
    void bookAndApprentice() {
        table.given(mage(ODO, 1, 10), new TakeApprentice(ILSA, ODO));
        Quote quote = quote(fireBurst().withBook().helpedBy(fullTime(ODO)));
        assertThat(List.of(quote.modifier(), quote.odds(), quote.fees()))
                .containsExactly(0, new Odds(55, 45, 0), Coins.NONE);
    }

    @Test
    @DisplayName("G11: order 6 with Intelligence 3 succeeds one time in twenty, and bars three times in four")
    void hopeless() {
        table.given(mage(BRAM, 11, 3));
        assertThat(quote(attempt(BRAM, "unmake")).odds()).isEqualTo(new Odds(5, 20, 75));
    }

    @Test
    @DisplayName("G13: a quote is what the command then charges")
    void quoteIsCharged() {
        Attempt attempt = fireBurst().helpedBy(consulting(BRAM));
        Quote quote =
                table.given(mage(BRAM, 7, 10)).plan(attempt.begin()).quotes().get(5);
        table.given(attempt.at(Pace.TRIPLE).begin());
        assertThat(quote.whyNot()).isNull();
        assertThat(quote.receipt()).isEqualTo(table.receipt(WORK));
        assertThat(RICH - table.purse(ILSA))
                .isEqualTo(quote.cost().plus(quote.fees()).value())
                .isEqualTo(6000 + 4 * 70);
    }

    @Test
    @DisplayName("C5: a quote says why the research cannot begin now")
    void whyNot() {
        assertThat(table.given(setOut(ILSA)).plan(fireBurst().begin()).quotes())
                .allSatisfy(it -> assertThat(it.whyNot()).startsWith("Ilsa is adventuring"));
    }

    @Test
    @DisplayName("G6: research that breaks a rule is priced only for a GM who overrides")
    void breach() {
        BeginResearch tooHigh = attempt(ILSA, "unmake").begin();
        assertThatThrownBy(() -> table.plan(tooHigh))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        it -> assertThat(it.refusal().type().code()).isEqualTo("order-too-high"));
        assertThat(tooHigh.plan(table.game(), table.campaign(), true)
                        .quotes()
                        .get(3)
                        .cost())
                .isEqualTo(coins(6000));
    }

    @Test
    @DisplayName(
            "G13: each living caster who shares the list is offered in both modes, with bonus, fee and whether they are free")
    void candidates() {
        var pell = new CasterId("pell");
        var vex = new CasterId("vex");
        table.given(mage(BRAM, 7, 10), mage(ODO, 1, 10), caster(pell, "cleric", 9, 10, 10), mage(vex, 9, 10));
        table.given(
                new RecordDeath(vex),
                new TakeApprentice(ILSA, ODO),
                attempt(BRAM, "rust").begin());
        assertThat(table.plan(fireBurst().at(Pace.DOUBLE).begin()).assistants())
                .containsExactly(
                        new Candidate(
                                BRAM,
                                AssistanceMode.FULL_TIME,
                                3,
                                coins(6 * 700),
                                false,
                                "Bram is booked for research on Rust until day 6. Wait for it, or pause it."),
                        new Candidate(BRAM, AssistanceMode.CONSULTING, 1, coins(6 * 70), true, null),
                        new Candidate(ODO, AssistanceMode.FULL_TIME, 1, Coins.NONE, true, null),
                        new Candidate(ODO, AssistanceMode.CONSULTING, 0, Coins.NONE, true, null));
    }

    @Test
    @DisplayName("G11: the outlook of the source's example, worked by hand")
    void byHand() {
        // At −3, −2 and −1 a roll bars 15%, 10% and 5% of the time and plainly fails 45%. From +0 on nothing bars.
        assertThat(quote(fireBurst()).expected().barredChance()).isCloseTo(15 + 0.45 * 10 + 0.45 * 0.45 * 5, EXACTLY);
    }

    @ParameterizedTest
    @DisplayName("G11: the outlook agrees with summing over every run of rolls")
    @CsvSource({
        "3, false, true, 1",
        "3, true, true, 1",
        "3, true, false, 1",
        "3, false, false, 1",
        "15, false, true, 1",
        "18, true, true, 1",
        "9, false, true, 0",
        "9, true, false, 0",
        "9, true, false, 3"
    })
    void outlook(int intelligence, boolean assisted, boolean barGivesNoBonus, int failureBonus) {
        var house = new RuleChanges(
                "House",
                null,
                Map.of("bar-gives-no-bonus", barGivesNoBonus),
                Map.of("failure-bonus", failureBonus),
                null,
                null,
                null,
                null);
        table.given(new ChangeRules(house), new ChangeScores(ILSA, intelligence, null, null), mage(BRAM, 7, 10));
        int modifier = Map.of(3, -3, 9, 0, 15, 1, 18, 3).get(intelligence) - 6 + 2 + (assisted ? 1 : 0);
        Runs runs = Runs.of(modifier, assisted, failureBonus, barGivesNoBonus ? 0 : failureBonus);

        Outlook outlook = quote(assisted ? fireBurst().helpedBy(consulting(BRAM)) : fireBurst())
                .expected();

        assertThat(outlook.attempts()).isCloseTo(runs.attempts(), EXACTLY);
        assertThat(outlook.money()).isCloseTo(runs.attempts() * (assisted ? 2770 : 2000), EXACTLY);
        assertThat(outlook.days()).isCloseTo(runs.attempts() * 11, EXACTLY);
        assertThat(outlook.barredChance()).isCloseTo(runs.barred() * 100, EXACTLY);
    }

    @Test
    @DisplayName("G11: a caster who is barred and alone gets nowhere")
    void alreadyBarred() {
        table.given(mage(BRAM, 7, 10), fireBurst().begin(), days(11), d20(WORK, 1));
        assertThat(quote(fireBurst()).expected()).isEqualTo(new Outlook(0, 0, 0, 100));
        assertThat(quote(fireBurst().helpedBy(consulting(BRAM))).expected().barredChance())
                .isZero();
    }

    private Quote quote(Attempt attempt) {
        return attempt.quoteAt(table);
    }
}
