package org.ledgerdemain.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints the rows of the table. */
final class Report {
    private static final PrintWriter OUT = new PrintWriter(System.out, true, UTF_8);

    private Report() {}

    static void atLeast(String what, Samples measured, String baseline, Samples against, double target) {
        double ratio = measured.median() / against.median();
        row(what, measured, baseline + ": " + against, number(ratio), verdict("≥ " + target, ratio >= target));
    }

    static void atMost(String what, Samples measured, String baseline, Samples against, double target) {
        double ratio = measured.median() / against.median();
        row(what, measured, baseline + ": " + against, number(ratio), verdict("≤ " + target, ratio <= target));
    }

    static void beside(String what, Samples measured, String baseline, Samples against) {
        row(what, measured, baseline + ": " + against, number(measured.median() / against.median()), "");
    }

    static void figure(String what, Object measured, String target) {
        row(what, measured, "", "", target);
    }

    static String verdict(String target, boolean met) {
        return met ? target : target + ", **missed**";
    }

    /** Three significant digits. */
    static String number(double value) {
        var format = NumberFormat.getInstance(Locale.ROOT);
        format.setMaximumFractionDigits(3);
        return format.format(new BigDecimal(value, new MathContext(3)));
    }

    private static void row(Object... cells) {
        OUT.println(Stream.of(cells).map(String::valueOf).collect(joining(" | ", "| ", " |")));
    }
}
