package org.ledgerdemain.application.exports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** A verifier written from docs/formats.md alone. It uses nothing of the product, not even its library for RFC 8785. */
final class SecondVerifier {
    static final int SOUND = -1;

    private static final ObjectMapper JSON = new ObjectMapper();

    private SecondVerifier() {}

    /** The number of the first bad entry. */
    static int firstBad(List<String> lines) throws Exception {
        JsonNode header = JSON.readTree(lines.get(0));
        int entries = header.get("entries").asInt();
        String previous = "0".repeat(64);
        for (int n = 1; n <= entries; n++) {
            JsonNode entry = n < lines.size() ? JSON.readTree(lines.get(n)) : JSON.missingNode();
            boolean hidden = entry.size() == 3;
            if (entry.path("entry").asInt() != n
                    || (!hidden
                            && !contentHash(entry)
                                    .equals(entry.path("contentHash").asText()))) {
                return n;
            }
            previous = sha256(previous + entry.path("contentHash").asText());
            if (!previous.equals(entry.path("hash").asText())) {
                return n;
            }
        }
        if (lines.size() > entries + 1) {
            return entries + 1;
        }
        return previous.equals(header.get("head").asText()) ? SOUND : entries;
    }

    static String contentHash(JsonNode entry) throws NoSuchAlgorithmException {
        return sha256(entry.path("salt").asText()
                + canonical(entry.<ObjectNode>deepCopy().remove(List.of("salt", "contentHash", "hash"))));
    }

    static String sha256(String text) throws NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    }

    static String canonical(JsonNode value) {
        if (value.isObject()) {
            return value.propertyStream()
                    .sorted(Map.Entry.comparingByKey())
                    .map(field -> quoted(field.getKey()) + ":" + canonical(field.getValue()))
                    .collect(joining(",", "{", "}"));
        }
        if (value.isArray()) {
            return value.valueStream().map(SecondVerifier::canonical).collect(joining(",", "[", "]"));
        }
        return value.isTextual() ? quoted(value.textValue()) : value.asText();
    }

    private static String quoted(String text) {
        return text.chars()
                .mapToObj(c -> {
                    int escape = "\"\\\b\f\n\r\t".indexOf(c);
                    return escape >= 0
                            ? "\\" + "\"\\bfnrt".charAt(escape)
                            : c < 0x20 ? "\\u%04x".formatted(c) : String.valueOf((char) c);
                })
                .collect(joining("", "\"", "\""));
    }
}
