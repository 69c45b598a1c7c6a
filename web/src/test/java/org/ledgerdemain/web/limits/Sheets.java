package org.ledgerdemain.web.limits;

import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Files of any number of rows. */
final class Sheets {
    private Sheets() {}

    static String roster(int casters) {
        return "Name,Class,Level,Int\n" + lines(casters, row -> "Mage " + row + ",mage,9,15");
    }

    static String spells(int spells) {
        return "Name,Level,List\n" + lines(spells, row -> "Charm " + row + "," + (row % 6 + 1) + ",Mind");
    }

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n"));
    }
}
