package org.ledgerdemain.web.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** A server on the loopback address that keeps each request, and answers as the test says. */
public final class Receiver implements AutoCloseable {
    public record Request(URI uri, HttpHeaders headers, String body, Instant at) {
        public JsonNode json() {
            return Reply.parse(body);
        }

        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    public record Response(int status, Map<String, String> headers, String body) {
        public static Response of(int status) {
            return new Response(status, Map.of(), "");
        }
    }

    public final List<Request> requests = new CopyOnWriteArrayList<>();

    /** The answers to the next requests. After them come the usual ones. */
    public final Queue<Response> script = new ConcurrentLinkedQueue<>();

    private final Function<Request, Response> usual;
    private final int port;
    private HttpServer server;
    private Socket placeholder = new Socket();

    public Receiver() throws IOException {
        this(request -> Response.of(204));
    }

    public Receiver(Function<Request, Response> usual) throws IOException {
        this.usual = usual;
        listen(0);
        this.port = server.getAddress().getPort();
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    /** The value at a JSON pointer in each request so far. */
    public List<String> each(String pointer) {
        return requests.stream()
                .map(request -> request.json().at(pointer).asText())
                .toList();
    }

    /** Connections are refused from now on. The port stays taken, so that none reaches another program. */
    public void stop() throws IOException {
        server.stop(0);
        placeholder = new Socket();
        placeholder.setReuseAddress(true);
        placeholder.bind(loopback(port));
    }

    public void start() throws IOException {
        placeholder.close();
        listen(port);
    }

    @Override
    public void close() throws IOException {
        server.stop(0);
        placeholder.close();
    }

    private void listen(int on) throws IOException {
        server = HttpServer.create(loopback(on), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            var request = new Request(
                    exchange.getRequestURI(),
                    HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                    Instant.now());
            requests.add(request);
            Response response = requireNonNullElseGet(script.poll(), () -> usual.apply(request));
            byte[] body = response.body().getBytes(UTF_8);
            response.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(response.status(), body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }
}
