package org.ledgerdemain.web.support;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Speaks to a running ledger as an outside program does. It is immutable, and follows no redirect. */
public record Client(String base, Map<String, String> headers) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** With no key. */
    public static Client of(String base) {
        return new Client(base, Map.of());
    }

    /** The path of a campaign, to which a route's own is added. */
    public static String path(String campaign) {
        return "/api/v1/campaigns/" + campaign;
    }

    public Client withKey(String key) {
        return with("Authorization", "Bearer " + key);
    }

    public Client with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(base, Map.copyOf(more));
    }

    public Reply get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    /** The body goes as JSON unless a Content-Type has been set. */
    public Reply post(String path, String body) {
        return asJson().send("POST", path, BodyPublishers.ofString(body));
    }

    public Reply put(String path, String body) {
        return asJson().send("PUT", path, BodyPublishers.ofString(body));
    }

    public Reply delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    /** Sends one command, written as {@link Reply#parse} reads it. */
    public Reply command(String campaign, String json) {
        return post(path(campaign) + "/commands", Reply.parse(json).toString());
    }

    /** Sends a command a line, each of which must be recorded, and gives the last reply. */
    public Reply play(String campaign, String commands) {
        List<Reply> replies = commands.lines()
                .filter(line -> !line.isBlank())
                .map(line -> command(campaign, line).expect(201))
                .toList();
        return replies.get(replies.size() - 1);
    }

    public Reply startCampaign(String campaign, String system) {
        return post(
                        "/api/v1/campaigns",
                        Reply.parse("{campaign: '%s', name: 'A test', system: '%s'}".formatted(campaign, system))
                                .toString())
                .expect(201);
    }

    /** A new key of that role: gm, player or viewer. */
    public String issueKey(String campaign, String role, String... casters) {
        String plays = Arrays.stream(casters).map(caster -> "'" + caster + "'").collect(joining(","));
        JsonNode request = Reply.parse("{name: 'A %s', role: '%s', casters: [%s]}".formatted(role, role, plays));
        return post(path(campaign) + "/keys", request.toString())
                .expect(201)
                .at("/key")
                .asText();
    }

    /** The path may also be a whole URL, such as a list's {@code next}. */
    public Reply send(String method, String path, BodyPublisher body) {
        return send(method, path, body, PATIENCE);
    }

    public Reply send(String method, String path, BodyPublisher body, Duration patience) {
        var response = exchange(method, path, body, BodyHandlers.ofString(), patience);
        return new Reply(response.statusCode(), response.headers(), response.body());
    }

    /** Only the head of the reply is waited for, since a stream has no end. */
    public int statusOf(String method, String path) {
        var response = exchange(method, path, BodyPublishers.noBody(), BodyHandlers.ofInputStream(), PATIENCE);
        try {
            response.body().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return response.statusCode();
    }

    private <T> HttpResponse<T> exchange(
            String method, String path, BodyPublisher body, HttpResponse.BodyHandler<T> handler, Duration patience) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base).resolve(path))
                .timeout(patience)
                .method(method, body);
        headers.forEach(request::header);
        try {
            return HTTP.send(request.build(), handler);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private Client asJson() {
        return headers.containsKey("Content-Type") ? this : with("Content-Type", "application/json");
    }
}
