package org.ledgerdemain.domain.money;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.CHEST;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.chest;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.number;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.RuleChanges;

class TreasureTest {
    private static final Map<CasterId, Share> THREE =
            Map.of(ODO, new Share("1"), BRAM, new Share("1"), BORS, new Share("1"));
    private static final Map<CasterId, Share> ALONE = Map.of(BORS, new Share("1"));
    private static final MixedCoins MIXED = new MixedCoins(10L, 100L, 7L, 255L, 1_234L);

    private final Table table = Table.goblins().given(member(ODO, 0), member(BRAM, 0), member(BORS, 0), chest(0));

    @Test
    @DisplayName("C15: 2,750 among five full shares and a half is 500 each, and 250")
    void aHalfShare() {
        List<CasterId> takers =
                Stream.of("a", "b", "c", "d", "e", "f").map(CasterId::new).toList();
        takers.forEach(taker -> table.given(member(taker, 0)));
        table.given(new SplitTreasure(
                coins(2_750),
                null,
                takers.stream()
                        .collect(toMap(
                                taker -> taker, taker -> new Share(taker.value().equals("a") ? "1/2" : "1"))),
                null));
        assertThat(takers.stream().map(table::purse)).containsExactly(250L, 500L, 500L, 500L, 500L, 500L);
    }

    @Test
    @DisplayName("C15: 1,000 among three is 333 each, and 1 to the fund that is named for the rest")
    void theRest() {
        table.when(new SplitTreasure(coins(1_000), null, THREE, CHEST))
                .then(
                        new TreasureSplit(coins(1_000), null, 0, THREE, coins(1), CHEST),
                        new MoneyReceived(BORS, coins(333)),
                        new MoneyReceived(BRAM, coins(333)),
                        new MoneyReceived(ODO, coins(333)),
                        new MoneyReceived(CHEST, coins(1)));
        assertThat(TreasureSplit.last(table.campaign()).orElseThrow().shares()).isEqualTo(THREE);
    }

    @Test
    @DisplayName("C15: with nobody named, the rest goes to the taker whose id sorts first")
    void nobodyNamed() {
        table.given(new SplitTreasure(coins(1_001), null, THREE, null));
        assertThat(List.of(table.purse(BORS), table.purse(BRAM), table.purse(ODO)))
                .containsExactly(335L, 333L, 333L);
        table.when(new SplitTreasure(coins(2), null, THREE, null))
                .then(new TreasureSplit(coins(2), null, 0, THREE, coins(2), null), new MoneyReceived(BORS, coins(2)));
    }

    @Test
    @DisplayName("C15: 10 pp, 100 gp, 7 ep, 255 sp and 1,234 cp are 191 gp, or 1,913 sp")
    void mixedCoins() {
        var inGold = new SplitTreasure(null, MIXED, ALONE, null);
        Table.scrolls()
                .given(member(BORS, 0))
                .when(inGold)
                .then(
                        new TreasureSplit(coins(191), MIXED, 34, ALONE, Coins.NONE, null),
                        new MoneyReceived(BORS, coins(191)));
        table.when(new SplitTreasure(coins(87), MIXED, ALONE, null))
                .then(
                        new TreasureSplit(coins(87 + 1_913), MIXED, 4, ALONE, Coins.NONE, null),
                        new MoneyReceived(BORS, coins(2_000)));
        assertThat(MIXED.inWords(table.campaign())).isEqualTo("10 pp, 100 gp, 7 ep, 255 sp and 1,234 cp");
    }

    @Test
    @DisplayName("C15: the rates are the rulebook's, and a coin of the campaign's own has none")
    void rates() {
        table.given(
                number("cp-per-gp", 200),
                new SplitTreasure(null, new MixedCoins(null, 3L, null, null, null), ALONE, null));
        assertThat(table.purse(BORS)).isEqualTo(60);
        table.when(new SplitTreasure(null, new MixedCoins(null, null, null, null, 9L), ALONE, null))
                .thenRefused("C15", "treasure-too-small");
        table.when(new SplitTreasure(coins(Limits.AMOUNT), MIXED, ALONE, null)).thenRefused(null, "limit-reached");
        table.whenOverridden(new ChangeRules(new RuleChanges(null, "crowns", null, null, null, null, null, null)))
                .thenAccepted();
        table.given(new SplitTreasure(coins(Limits.AMOUNT), null, ALONE, null))
                .when(new SplitTreasure(null, MIXED, ALONE, null))
                .thenRefused("C15", "coin-has-no-rate");
    }

    @Test
    @DisplayName("C15: each taker has a purse, and is in play")
    void takers() {
        table.given(guild(), new RecordDeath(ODO))
                .when(new SplitTreasure(coins(9), null, THREE, null))
                .thenRefused("C8", "caster-out-of-play");
        table.when(new SplitTreasure(coins(9), null, ALONE, new CasterId("guild")))
                .thenRefused("C11", "unknown-id");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | 800",
                "1/2 | 400",
                "½ | 400",
                "0.5 | 400",
                "0,50 | 400",
                "1 1/2 | 720",
                "1½ | 720",
                "1/3 | 300",
                "1000 | 1198"
            })
    void aShareIsReadAsPeopleWriteIt(String share, long ofTwelveHundred) {
        table.given(new SplitTreasure(coins(1_200), null, Map.of(BORS, new Share("1"), ODO, new Share(share)), null));
        assertThat(table.purse(ODO)).isEqualTo(ofTwelveHundred);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0/2", "1/0", "-1", "half", "", "1001", "1/1001", "0.125"})
    void anyOtherShareIsRefused(String share) {
        assertFault("", () -> new Share(share));
    }

    @Test
    void aTreasureHasSomethingInItAndATaker() {
        assertFault(
                "amount", () -> new SplitTreasure(Coins.NONE, new MixedCoins(0L, null, null, null, null), ALONE, null));
        assertFault("shares", () -> new SplitTreasure(coins(1), null, Map.of(), null));
        assertFault("ep", () -> new MixedCoins(null, null, -1L, null, null));
    }
}
