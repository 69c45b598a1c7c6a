package org.ledgerdemain.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Time against history, both on logarithmic scales, as SVG. */
final class Plot {
    private static final List<String> INKS = List.of("#8a2b1d", "#1f5f8b", "#2e6b34", "#7a4f9a");
    private static final List<Double> MILLIS = List.of(0.1, 0.3, 1.0, 3.0, 10.0);

    private Plot() {}

    /** The second half of the lines is dashed, in the same inks as the first. */
    static String of(List<Integer> lengths, Map<String, List<Samples>> lines) {
        var svg = new StringBuilder(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 330' font-family='sans-serif' font-size='13'>\n<rect width='720' height='330' fill='white'/>\n");
        MILLIS.forEach(millis -> svg.append(format(
                "<path d='M70 %1$.0f H470' stroke='#ddd'/><text x='62' y='%1$.0f' dy='4' text-anchor='end'>%2$s ms</text>%n",
                y(millis), Report.number(millis))));
        lengths.forEach(length ->
                svg.append(format("<text x='%.0f' y='300' text-anchor='middle'>%,d</text>%n", x(length), length)));
        svg.append("<text x='270' y='322' text-anchor='middle'>entries in the campaign</text>\n");
        int index = 0;
        for (Map.Entry<String, List<Samples>> line : lines.entrySet()) {
            String pen = format(
                    "fill='none' stroke='%s' stroke-width='2' stroke-dasharray='%s'",
                    INKS.get(index % INKS.size()), index < INKS.size() ? "none" : "5 4");
            String points = IntStream.range(0, lengths.size())
                    .mapToObj(i -> format(
                            "%.0f,%.0f",
                            x(lengths.get(i)), y(line.getValue().get(i).median())))
                    .collect(joining(" "));
            svg.append(format(
                    "<polyline points='%s' %s/><path d='M490 %d h24' %2$s/><text x='522' y='%3$d' dy='4'>%s</text>%n",
                    points, pen, 70 + 22 * index++, line.getKey().replace("&", "&amp;")));
        }
        return svg.append("</svg>\n").toString();
    }

    private static double x(int length) {
        return 90 + 180 * (Math.log10(length) - 3);
    }

    private static double y(double millis) {
        return 150 - 130 * Math.log10(millis);
    }

    private static String format(String pattern, Object... values) {
        return new java.util.Formatter(Locale.ROOT).format(pattern, values).toString();
    }
}
