package org.ledgerdemain.web.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands between a browser and the jar, and does to each request what the test says. It takes one request on each connection. */
final class FaultyProxy implements AutoCloseable {
    enum Fault {
        NONE,
        DELAY,
        /** The request is held until the browser has given it up, and only then passed on. */
        HANG,
        DROP_REQUEST,
        DROP_REPLY,
        BAD_GATEWAY
    }

    private static final int DELAY_MILLIS = 1200;
    /** Time enough for the browser's next attempts to overtake the one that hung. */
    private static final int LATE_MILLIS = 2000;

    private static final Pattern LENGTH = Pattern.compile("(?im)^content-length: *(\\d+)");

    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final AtomicInteger held = new AtomicInteger();
    private final int upstream = URI.create(Chromium.jar().base()).getPort();
    private volatile Function<String, Fault> faults = line -> Fault.NONE;

    FaultyProxy() throws IOException {
        threads.execute(this::accept);
    }

    String base() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    /** The fault for each request, by its first line. */
    void choose(Function<String, Fault> chosen) {
        faults = chosen;
    }

    /** Does this to the next request whose first line has the text, and nothing to any other. */
    void once(String text, Fault fault) {
        var done = new AtomicBoolean();
        choose(line -> line.contains(text) && !done.getAndSet(true) ? fault : Fault.NONE);
    }

    void cut() throws IOException {
        choose(line -> Fault.DROP_REQUEST);
        for (Socket socket : open) {
            socket.close();
        }
    }

    void mend() {
        choose(line -> Fault.NONE);
    }

    long count(String text) {
        return requests.stream().filter(line -> line.contains(text)).count();
    }

    boolean holdsNothing() {
        return held.get() == 0;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
        threads.shutdownNow();
    }

    private void accept() {
        try {
            while (true) {
                Socket browser = listener.accept();
                threads.execute(() -> serve(browser));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void serve(Socket browser) {
        open.add(browser);
        try (browser) {
            String head = headOf(browser.getInputStream());
            Matcher length = LENGTH.matcher(head);
            byte[] body = browser.getInputStream().readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
            String line = head.lines().findFirst().orElseThrow();
            requests.add(line);
            switch (faults.apply(line)) {
                case NONE -> pass(head, body, browser.getOutputStream());
                case DELAY -> {
                    Thread.sleep(DELAY_MILLIS);
                    pass(head, body, browser.getOutputStream());
                }
                case HANG -> passLate(head, body, browser);
                case DROP_REQUEST -> {}
                case DROP_REPLY -> pass(head, body, OutputStream.nullOutputStream());
                case BAD_GATEWAY ->
                    browser.getOutputStream()
                            .write(
                                    "HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n<h1>Bad Gateway</h1>"
                                            .getBytes(ISO_8859_1));
            }
        } catch (IOException | InterruptedException gone) {
            // Either end may hang up at any time.
        } finally {
            open.remove(browser);
        }
    }

    private void passLate(String head, byte[] body, Socket browser) throws IOException, InterruptedException {
        held.incrementAndGet();
        try {
            browser.getInputStream().transferTo(OutputStream.nullOutputStream());
            Thread.sleep(LATE_MILLIS);
            pass(head, body, OutputStream.nullOutputStream());
        } finally {
            held.decrementAndGet();
        }
    }

    private void pass(String head, byte[] body, OutputStream reply) throws IOException {
        try (var service = new Socket(InetAddress.getLoopbackAddress(), upstream)) {
            service.getOutputStream()
                    .write(head.replaceFirst("(?im)^connection:.*", "Connection: close")
                            .getBytes(ISO_8859_1));
            service.getOutputStream().write(body);
            service.getInputStream().transferTo(reply);
        }
    }

    private static String headOf(InputStream in) throws IOException {
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            head.append((char) next);
        }
        return head.toString();
    }
}
