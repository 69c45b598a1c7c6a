package org.ledgerdemain.web.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import org.ledgerdemain.web.support.Client;

/** Connections that stay open: requests whose body has not come yet, and streams. */
final class Held implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 60_000;

    private final List<Socket> sockets = new ArrayList<>();

    /** Each waits for the two bytes that {@link #finish} sends. */
    void posts(Client client, String path, int count) throws IOException {
        for (int i = 0; i < count; i++) {
            open(client, "POST " + path, "Content-Length: 2\r\n");
        }
    }

    /** Sends only the head of a post, and gives the reply up to the end of its problem. */
    String announce(Client client, String path, long bytes) throws IOException {
        Socket socket = open(client, "POST " + path, "Content-Length: " + bytes + "\r\n");
        return new Scanner(socket.getInputStream(), UTF_8).useDelimiter("}").next();
    }

    /** Gives the status of the reply. */
    int stream(Client client, String path) throws IOException {
        return statusOn(open(client, "GET " + path, ""));
    }

    /** Sends the request so many times on one connection, and reads no more than the status of the first reply. */
    int gets(Client client, String path, int times) throws IOException {
        return statusOn(send(client, head(client, "GET " + path, "").repeat(times)));
    }

    /** Ends each post with an empty object, and gives the statuses of the replies. */
    List<Integer> finish() throws IOException {
        var statuses = new ArrayList<Integer>();
        for (Socket socket : sockets) {
            if (socket.getInputStream().available() == 0) {
                socket.getOutputStream().write("{}".getBytes(UTF_8));
            }
            statuses.add(statusOn(socket));
        }
        return statuses;
    }

    int answered() throws IOException {
        int answered = 0;
        for (Socket socket : sockets) {
            answered += socket.getInputStream().available() > 0 ? 1 : 0;
        }
        return answered;
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private Socket open(Client client, String request, String moreHeaders) throws IOException {
        return send(client, head(client, request, moreHeaders));
    }

    private Socket send(Client client, String text) throws IOException {
        URI base = URI.create(client.base());
        var socket = new Socket(base.getHost(), base.getPort());
        sockets.add(socket);
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    private static String head(Client client, String request, String moreHeaders) {
        var head = new StringBuilder(request + " HTTP/1.1\r\nHost: ledger\r\n" + moreHeaders);
        client.headers().forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
        return head + "\r\n";
    }

    private static int statusOn(Socket socket) throws IOException {
        String line = new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
        return Integer.parseInt(line.substring("HTTP/1.1 ".length()));
    }
}
