package org.ledgerdemain.web.requests;

import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DownloadsTest {
    @Test
    void aPieceThatFailsBreaksTheDownloadOff() {
        var outage = new IllegalStateException("The database is gone.");
        InputStream download = Downloads.streaming(Stream.of("first", "second").map(piece -> {
            if (piece.equals("second")) {
                throw outage;
            }
            return piece;
        }));

        assertThatIOException().isThrownBy(download::readAllBytes).withCause(outage);
    }
}
