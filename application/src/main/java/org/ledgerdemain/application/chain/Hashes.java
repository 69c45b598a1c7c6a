package org.ledgerdemain.application.chain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.erdtman.jcs.JsonCanonicalizer;

/** SHA-256 as the ledger uses it. docs/formats.md has enough to write another verifier from. */
public final class Hashes {
    /** What stands for the chain hash before entry 1. */
    public static final String GENESIS = "0".repeat(64);

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int SALT_BYTES = 16;

    private Hashes() {}

    /** The salt keeps a hidden entry from being guessed from its hash. */
    static String content(String salt, JsonNode content) {
        return of(salt + canonical(content));
    }

    public static String chain(String previous, String contentHash) {
        return of(previous + contentHash);
    }

    public static String newSalt() {
        return randomHex(SALT_BYTES);
    }

    public static String randomHex(int bytes) {
        var random = new byte[bytes];
        RANDOM.nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    /** As long as {@link #randomHex}, and the same for the same seed. */
    public static String hexFrom(String seed, int bytes) {
        return HexFormat.of().formatHex(bytesOf(seed), 0, bytes);
    }

    /** RFC 8785. */
    public static String canonical(JsonNode json) {
        try {
            return new JsonCanonicalizer(json.toString()).getEncodedString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The SHA-256 of the text's UTF-8, in lower-case hex. */
    public static String of(String text) {
        return HexFormat.of().formatHex(bytesOf(text));
    }

    public static byte[] bytesOf(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
