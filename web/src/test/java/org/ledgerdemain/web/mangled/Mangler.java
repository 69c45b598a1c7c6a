package org.ledgerdemain.web.mangled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ledgerdemain.web.support.Reply;

/** Spoils valid input a little, so that most of it still gets deep into its reader. */
record Mangler(Random random) {
    private static final int LONGEST_HEAD = 3_000;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d-]+");
    private static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "2",
            "7",
            "100",
            "1000",
            "36500",
            "3650000",
            "10000000",
            "-10000000",
            "999999999",
            "1000000000",
            "2147483647",
            "2147483648",
            "-2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "9".repeat(40),
            "1.5",
            "-0.0",
            "1e9",
            "1e999");
    private static final List<String> ODDITIES = List.of(
            "",
            " ",
            "\0",
            "\n",
            "\r\n",
            "\t",
            "\uFEFF",
            "\u202E",
            "\u00A0",
            "\u2028",
            "\u0301",
            "\uD83D",
            "🎲",
            "İ",
            "ß",
            "\uFDFA",
            "٣",
            "３",
            "−",
            "½",
            "\"",
            "'",
            "\\",
            ",",
            ";",
            ":",
            ": ",
            "-",
            ".",
            "/",
            "1/0",
            "%",
            "%00",
            "&",
            "=",
            "*",
            "?",
            "#",
            "$1",
            "{}",
            "{",
            "[",
            "(",
            "<",
            "<b>",
            "&#x110000;",
            "&#0;",
            "&#99999999999;",
            "@UUID[",
            "&a ",
            "*a",
            "!!set ",
            "<<: ",
            "---\n",
            "~",
            "null",
            "true");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "false",
            "''",
            "'x'",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[{}]",
            "['x', 'x']",
            "{'': null}",
            "{'1': []}",
            "{type: 'Undo'}",
            "[".repeat(28) + "]".repeat(28),
            "[".repeat(900) + "]".repeat(900));

    <T> T oneOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    String text(String valid) {
        int from = random.nextInt(valid.length() + 1);
        int to = Math.min(valid.length(), from + random.nextInt(40));
        String head = valid.substring(0, from);
        String mangled =
                switch (random.nextInt(10)) {
                    case 0 -> head;
                    case 1 -> head + valid.substring(to);
                    case 2 -> head + valid.substring(random.nextInt(valid.length() + 1));
                    case 3 -> head + oneOf(ODDITIES) + valid.substring(from);
                    case 4 ->
                        head
                                + (oneIn(2) ? oneOf(ODDITIES) : valid.substring(from, to))
                                        .repeat(oneOf(List.of(2, 130, 5_000)))
                                + valid.substring(from);
                    case 5, 6 -> withAWordReplaced(valid, oneOf(NUMBERS));
                    case 7 -> withAWordReplaced(valid, oneOf(ODDITIES));
                    case 8 -> withAWordReplaced(valid, valid.substring(from, to));
                    default -> oneIn(2) ? oneOf(NUMBERS) : oneOf(ODDITIES);
                };
        return oneIn(4) && mangled.length() < 10_000 ? text(mangled) : mangled;
    }

    byte[] file(String valid) {
        if (!oneIn(5)) {
            return text(valid).getBytes(UTF_8);
        }
        byte[] bytes = valid.getBytes(oneOf(List.of(UTF_8, UTF_8, UTF_16, ISO_8859_1)));
        bytes[random.nextInt(oneIn(4) ? 2 : bytes.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
        return bytes;
    }

    /** A query or a posted form with one name or value changed, and still encoded as it should be. */
    String form(String valid) {
        var pairs = new ArrayList<>(List.of(valid.split("&", -1)));
        int place = random.nextInt(pairs.size());
        String[] pair = pairs.get(place).split("=", 2);
        int half = oneIn(6) ? 0 : 1;
        pair[half] = URLEncoder.encode(text(URLDecoder.decode(pair[half], UTF_8)), UTF_8);
        pairs.set(place, String.join("=", pair));
        return String.join("&", pairs);
    }

    /** Short enough for a request's first line. Past that Netty closes the connection, which can lose its reply. */
    String query(String valid) {
        return Stream.generate(() -> form(valid))
                .filter(query -> query.length() < LONGEST_HEAD)
                .findFirst()
                .orElseThrow();
    }

    /** Only of characters that Java's client will send. */
    String header(String valid) {
        String mangled = text(valid);
        return mangled.substring(0, Math.min(mangled.length(), LONGEST_HEAD)).replaceAll("[^ -~\\xA0-\\xFF]", "ÿ");
    }

    /** Most of the time it is still JSON. */
    byte[] json(JsonNode valid) {
        return oneIn(5) ? file(valid.toString()) : tree(valid).toString().getBytes(UTF_8);
    }

    /** A copy with one value changed, doubled, renamed or gone. */
    JsonNode tree(JsonNode valid) {
        JsonNode copy = valid.deepCopy();
        List<JsonNode> nodes = nodesOf(copy).toList();
        JsonNode parent = oneOf(nodes.stream().filter(node -> !node.isEmpty()).toList());
        int place = random.nextInt(parent.size());
        if (parent instanceof ObjectNode object) {
            String name =
                    object.propertyStream().map(Map.Entry::getKey).toList().get(place);
            JsonNode old = object.remove(name);
            switch (random.nextInt(8)) {
                case 0 -> {}
                case 1 -> object.set(text(name), old);
                default -> object.set(name, insteadOf(old, nodes));
            }
        } else if (parent instanceof ArrayNode array) {
            switch (random.nextInt(4)) {
                case 0 -> array.remove(place);
                case 1 -> array.add(array.get(place).<JsonNode>deepCopy());
                default -> array.set(place, insteadOf(array.get(place), nodes));
            }
        }
        return copy;
    }

    private JsonNode insteadOf(JsonNode old, List<JsonNode> others) {
        return switch (random.nextInt(5)) {
            case 0 -> Reply.parse(oneOf(VALUES));
            case 1 -> oneOf(others).deepCopy();
            default -> old.isTextual() ? TextNode.valueOf(text(old.asText())) : Reply.parse(oneOf(NUMBERS));
        };
    }

    private String withAWordReplaced(String text, String replacement) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        if (words.isEmpty()) {
            return replacement;
        }
        MatchResult word = oneOf(words);
        return text.substring(0, word.start()) + replacement + text.substring(word.end());
    }

    private static Stream<JsonNode> nodesOf(JsonNode node) {
        return Stream.concat(Stream.of(node), node.valueStream().flatMap(Mangler::nodesOf));
    }
}
