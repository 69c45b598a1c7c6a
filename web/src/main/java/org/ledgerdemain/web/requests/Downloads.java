package org.ledgerdemain.web.requests;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.stream.Stream;

/** Replies that are files. */
public final class Downloads {
    private Downloads() {}

    /** The name is made of ids, so it needs no quoting. */
    public static <T> HttpResponse<T> of(T body, String name) {
        return HttpResponse.ok(body).header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
    }

    /** Each piece is asked for only when the client is ready for it. */
    public static InputStream streaming(Stream<String> pieces) {
        Iterator<String> rest = pieces.iterator();
        return new BufferedInputStream(new InputStream() {
            private InputStream piece = InputStream.nullInputStream();

            @Override
            public int read() throws IOException {
                return current().read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return current().read(buffer, offset, length);
            }

            @Override
            public int available() throws IOException {
                return current().available();
            }

            private InputStream current() throws IOException {
                try {
                    while (piece.available() == 0 && rest.hasNext()) {
                        piece = new ByteArrayInputStream(rest.next().getBytes(UTF_8));
                    }
                } catch (RuntimeException e) {
                    // Micronaut closes the connection on this exception alone. Any other leaves the client waiting.
                    throw new IOException("A download broke off", e);
                }
                return piece;
            }
        });
    }
}
