package org.ledgerdemain.web.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Optional;

/** Reads server-sent events as a browser does. */
public final class StreamReader implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** A keep-alive has only a comment. */
    public record Message(String id, String data, String comment) {}

    private final InputStream body;
    private final BufferedReader lines;

    public StreamReader(Client client, String path) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(client.base() + path));
        client.headers().forEach(request::header);
        HttpResponse<InputStream> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
        assertThat(response.statusCode()).isEqualTo(200);
        assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/event-stream");
        body = response.body();
        lines = new BufferedReader(new InputStreamReader(body, UTF_8));
    }

    /** Nothing, once the stream has ended. */
    public Optional<Message> next() throws IOException {
        var fields = new HashMap<String, String>();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (!line.isEmpty()) {
                fields.put(
                        line.substring(0, line.indexOf(':')),
                        line.substring(line.indexOf(':') + 1).strip());
            } else if (!fields.isEmpty()) {
                return Optional.of(new Message(fields.get("id"), fields.get("data"), fields.get("")));
            }
        }
        return Optional.empty();
    }

    public Optional<Message> nextEntry() throws IOException {
        Optional<Message> message = next();
        while (message.isPresent() && message.get().data() == null) {
            message = next();
        }
        return message;
    }

    public String nextId() throws IOException {
        return nextEntry().orElseThrow().id();
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
