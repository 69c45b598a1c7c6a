package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** C15: what a treasure is worth, and what each taker gets. */
final class Treasure {
    /** For a rulebook that was stored before it had rates. */
    private static final Map<String, Long> USUAL_RATES = Map.of("pp", 500L, "gp", 100L, "ep", 50L, "sp", 10L);

    private record Share(long numerator, long denominator) {
        /** Such as "2", "1/2" or "1 1/2". */
        static Share parse(String text) {
            long[] numbers =
                    Arrays.stream(text.split("[ /]")).mapToLong(Long::parseLong).toArray();
            return switch (numbers.length) {
                case 1 -> new Share(numbers[0], 1);
                case 2 -> new Share(numbers[0], numbers[1]);
                default -> new Share(numbers[0] * numbers[2] + numbers[1], numbers[2]);
            };
        }
    }

    private final Rules rules;
    private final Purses purses;

    Treasure(Rules rules, Purses purses) {
        this.rules = rules;
        this.purses = purses;
    }

    void follow(Deed deed) {
        if (!deed.type().equals("SplitTreasure")) {
            return;
        }
        long copper = deed.command().path("coins").properties().stream()
                .mapToLong(coins -> coins.getValue().asLong() * rate(coins.getKey()))
                .sum();
        // A campaign's own coin needs no rate until there is something to exchange.
        long rate = copper == 0 ? 1 : rate(rules.coin());
        long total = deed.command().path("amount").asLong() + copper / rate;

        SortedMap<String, Long> weights = weights(deed.command().required("shares"));
        long all = weights.values().stream().mapToLong(Long::longValue).sum();
        long left = total;
        for (Map.Entry<String, Long> taker : weights.entrySet()) {
            long taking = Math.multiplyExact(total, taker.getValue()) / all;
            purses.receive(taker.getKey(), taking);
            left -= taking;
        }
        purses.receive(deed.command().path("remainder").asText(weights.firstKey()), left);

        JsonNode split = deed.first("TreasureSplit");
        deed.expect("total of the treasure", split.path("total"), total);
        deed.expect("copper dropped", split.path("droppedCp").asLong(), copper % rate);
        deed.expect("remainder", split.path("left").asLong(), left);
    }

    private long rate(String coin) {
        return coin.equals("cp") ? 1 : rules.numberOr("cp-per-" + coin, USUAL_RATES.get(coin));
    }

    /** The shares over a common denominator, so that nothing is rounded before the taking. */
    private static SortedMap<String, Long> weights(JsonNode shares) {
        long common = Deed.texts(shares).stream()
                .mapToLong(text -> Share.parse(text).denominator())
                .distinct()
                .reduce(1, Math::multiplyExact);
        var weights = new TreeMap<String, Long>();
        shares.properties().forEach(taker -> {
            Share share = Share.parse(taker.getValue().asText());
            weights.put(taker.getKey(), share.numerator() * (common / share.denominator()));
        });
        return weights;
    }
}
