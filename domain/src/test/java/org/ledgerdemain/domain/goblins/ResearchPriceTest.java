package org.ledgerdemain.domain.goblins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.sourceExample;
import static org.ledgerdemain.domain.goblins.GoblinPlays.withLists;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;

class ResearchPriceTest {
    private final Table table = sourceExample();

    @Test
    @DisplayName("G6: research is for an unknown spell, on the caster's lists and within their reach")
    void whatCanBeResearched() {
        table.when(attempt(ILSA, "shape-flame").begin()).thenRefused("G6", "spell-already-known");
        table.when(attempt(ILSA, "benediction").begin()).thenRefused("G6", "not-on-lists");
        table.when(attempt(ILSA, "salamander-skin").begin()).thenRefused("G6", "order-too-high");
    }

    @ParameterizedTest
    @DisplayName("G7: each order takes 1,000 sp and 5 days, paid at the start")
    @CsvSource({"kindle, 1000, 5", "weld, 2000, 10", "fire-burst, 3000, 15"})
    void base(String spell, int price, int days) {
        table.when(attempt(ILSA, spell).begin()).thenIncludes(new MoneySpent(ILSA, coins(price), WORK));
        assertThat(table.project(WORK).endsAt()).isEqualTo(new GameTime(1 + days, 0));
        assertThat(table.purse(ILSA)).isEqualTo(RICH - price);
    }

    @ParameterizedTest
    @DisplayName("G7: the receipt names the list that the money went on")
    @ValueSource(strings = {"divine", "nature"})
    void spentOn(String list) {
        table.given(
                withLists(caster(ODO, "cleric", 2, 10, 10), list),
                attempt(ODO, "mend-wounds").begin());
        assertThat(table.receipt(WORK).price()).containsExactly(new Term("G7", "base", 1000, list));
    }

    @Test
    @DisplayName("G8: the source's example takes 2,000 sp and 11 days, at −3")
    void theSourceExample() {
        Receipt receipt = table.given(fireBurst().begin()).receipt(WORK);
        assertThat(receipt.price())
                .containsExactly(
                        new Term("G7", "base", 3000, "matter"), new Term("G8", "similar-spell", -1000, "shape-flame"));
        assertThat(receipt.time())
                .containsExactly(
                        new Term("G7", "base", 15 * 24, "matter"),
                        new Term("G8", "similar-spell", -4 * 24, "shape-flame"));
        assertThat(receipt.roll())
                .containsExactly(
                        new Term("G10", "ability", 1, "matter"),
                        Term.of("G10", "order", -6),
                        new Term("G8", "similar-spell", 2, "shape-flame"));
        assertThat(List.of(receipt.cost(), receipt.hours(), receipt.modifier()))
                .containsExactly(coins(2000), Hours.ofDays(11), -3);
    }

    @Test
    @DisplayName("G8: only the highest of several similar spells counts")
    void highestSimilar() {
        table.given(
                grant(ILSA, "kindle"),
                grant(ILSA, "spark"),
                fireBurst().like("kindle", "shape-flame", "spark").begin());
        assertThat(table.receipt(WORK).cost()).isEqualTo(coins(2000));
    }

    @Test
    @DisplayName("G8: a similar spell must be known")
    void similarUnknown() {
        table.when(fireBurst().like("shape-flame", "kindle").begin()).thenRefused("G8", "similar-spell-not-known");
    }

    @ParameterizedTest
    @DisplayName("G8: the floors of 500 sp and 1 day hold each by itself")
    @CsvSource({"kindle, fire-burst, 1, 3", "weld, salamander-skin, 2, 4"})
    void floors(String spell, String similar, int days, int bonus) {
        Receipt receipt = table.given(
                        grant(ILSA, similar), attempt(ILSA, spell).like(similar).begin())
                .receipt(WORK);
        assertThat(receipt.cost()).isEqualTo(coins(500));
        assertThat(receipt.hours()).isEqualTo(Hours.ofDays(days));
        assertThat(receipt.roll()).contains(new Term("G8", "similar-spell", bonus, similar));
    }

    @Test
    @DisplayName("G8: a cantrip costs the floors")
    void cantrip() {
        Receipt receipt = table.given(attempt(ILSA, "spark").begin()).receipt(WORK);
        assertThat(receipt.price()).containsExactly(new Term("G7", "base", 0, "matter"), Term.of("G8", "floor", 500));
        assertThat(receipt.hours()).isEqualTo(Hours.ofDays(1));
    }

    @ParameterizedTest
    @DisplayName("G9: the source's example at each pace, with the price rounded up (C3)")
    @CsvSource({
        "QUARTER, 500, 1056",
        "THIRD, 667, 792",
        "HALF, 1000, 528",
        "NORMAL, 2000, 264",
        "DOUBLE, 4000, 132",
        "TRIPLE, 6000, 88",
        "QUADRUPLE, 8000, 66"
    })
    void paces(Pace pace, int price, int hours) {
        Receipt receipt = table.given(fireBurst().at(pace).begin()).receipt(WORK);
        assertThat(List.of(receipt.cost(), receipt.hours(), receipt.modifier()))
                .containsExactly(coins(price), new Hours(hours), -3);
    }

    @ParameterizedTest
    @DisplayName("G9: the floors are not applied again after the pace")
    @CsvSource({
        "kindle, QUARTER, 250, 480",
        "kindle, QUADRUPLE, 4000, 30",
        "spark, QUARTER, 125, 96",
        "spark, QUADRUPLE, 2000, 6"
    })
    void belowTheFloors(String spell, Pace pace, int price, int hours) {
        Receipt receipt = table.given(attempt(ILSA, spell).at(pace).begin()).receipt(WORK);
        assertThat(List.of(receipt.cost(), receipt.hours())).containsExactly(coins(price), new Hours(hours));
    }

    @Test
    @DisplayName("C3: a researcher who is short is told by how much, and can borrow it")
    void shortOfMoney() {
        table.given(spendDownTo(ILSA, 1200), guild());
        assertThat(table.when(fireBurst().begin()).thenRefused("C3", "insufficient-funds"))
                .isEqualTo("Ilsa has 1,200 sp and the research takes 2,000 sp. Borrow 800 sp, or spend less.");
        assertThat(table.given(borrow(ILSA, GUILD, 800), fireBurst().begin()).purse(ILSA))
                .isZero();
    }

    @Test
    @DisplayName("C10: every price, time and bonus of research comes from the rulebook")
    void houseNumbers() {
        table.given(
                number("research-price-per-order", 100),
                number("research-days-per-order", 3),
                number("similar-price-per-order", 30),
                number("similar-days-per-order", 1),
                number("least-research-price", 0),
                number("similar-bonus-per-order", 2),
                number("roll-penalty-per-order", 1),
                number("book-bonus", 5));
        Receipt receipt = table.given(fireBurst().withBook().begin()).receipt(WORK);
        assertThat(List.of(receipt.cost(), receipt.hours(), receipt.modifier()))
                .containsExactly(coins(300 - 60), Hours.ofDays(9 - 2), 1 - 3 + 4 + 5);
    }
}
