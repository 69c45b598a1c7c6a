package org.ledgerdemain.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** From a tap on one phone to the frame that shows it on another, in Chromium. */
final class Tap {
    private static final Path CHROMIUM = Path.of("/usr/bin/chromium-headless-shell");
    private static final int CASTERS = 6;
    private static final int ENTRIES = 10_000;
    private static final int WARM_TAPS = 30;
    private static final int TAPS = 30;

    /** A second tap that comes sooner is taken for a double tap. */
    private static final int PAUSE_MILLIS = 700;

    private static final String SPELL = "#cast-c1-sleep";
    private static final String WATCH = """
            () => {
                const slots = () => document.querySelector('#caster-c1').textContent + document.querySelectorAll('.pips .full').length;
                const before = slots();
                const late = new Promise((done, fail) => setTimeout(fail, 10000, 'The card was not redrawn'));
                window.redrawn = Promise.race([late, new Promise(done => new MutationObserver((changes, watcher) => {
                    if (slots() === before) return;
                    watcher.disconnect();
                    requestAnimationFrame(() => setTimeout(() => done(Date.now())));
                }).observe(document.body, {childList: true, subtree: true, characterData: true}))]);
            }""";
    private static final String REDRAW = """
            async () => {
                const begun = performance.now();
                const page = await (await fetch(location.href, {cache: 'no-store'})).text();
                document.body.innerHTML = new DOMParser().parseFromString(page, 'text/html').body.innerHTML;
                await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
                return performance.now() - begun;
            }""";

    private Tap() {}

    static void run() throws IOException {
        if (!Files.isExecutable(CHROMIUM)) {
            Report.figure("A tap", "not run: " + CHROMIUM + " is missing", "");
            return;
        }
        try (Server server = Server.asShipped(Workbench.freshFolder("tap"), "1g");
                Playwright playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
            play(server);
            Browser browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(CHROMIUM));
            Page tapping = phone(
                    browser, server.address() + "/sign-in?key=" + Server.KEY, server.address() + "/c/tap?card=c1");
            Page watching =
                    phone(browser, server.address() + "/sign-in?key=" + Server.KEY, server.address() + "/c/tap");
            HttpServer files = staticCopy(server);
            try {
                measure(
                        server,
                        tapping,
                        watching,
                        phone(browser, "http://127.0.0.1:" + files.getAddress().getPort() + "/c/tap"));
            } finally {
                files.stop(0);
            }
        }
    }

    private static void measure(Server server, Page tapping, Page watching, Page bare) {
        Samples taps = Samples.ofMillis();
        Samples redraws = Samples.ofMillis();
        for (int n = 0; n < WARM_TAPS + TAPS; n++) {
            if (n == WARM_TAPS) {
                Stream.of(taps, redraws).forEach(Samples::clear);
            }
            watching.evaluate(WATCH);
            var tapped = (Number) tapping.locator(SPELL)
                    .evaluate("button => { const now = Date.now(); button.click(); return now; }");
            taps.add(((Number) watching.evaluate("window.redrawn")).doubleValue() - tapped.doubleValue());
            server.command("tap", "{\"type\": \"Undo\"}");
            tapping.waitForTimeout(PAUSE_MILLIS);
            redraws.add(((Number) bare.evaluate(REDRAW)).doubleValue());
        }
        Report.atMost("A tap, to the redrawn card on another phone", taps, "a bare fetch and redraw", redraws, 3);
    }

    /** Each day, each caster casts, earns and spends. */
    private static void play(Server server) {
        server.post("/api/v1/campaigns", "{\"campaign\": \"tap\", \"name\": \"Tap\", \"system\": \"study-scrolls\"}");
        List<String> casters =
                IntStream.rangeClosed(1, CASTERS).mapToObj(n -> "c" + n).toList();
        BiConsumer<String, String> each = (type, rest) -> casters.forEach(caster ->
                server.command("tap", "{\"type\": \"" + type + "\", \"caster\": \"" + caster + "\", " + rest + "}"));
        each.accept("AddCaster", "\"name\": \"Mage\", \"class\": \"magic-user\", \"level\": 9");
        for (int entries = CASTERS; entries < ENTRIES; entries += 1 + 4 * CASTERS) {
            server.command("tap", "{\"type\": \"BeginMorning\"}");
            each.accept("PrepareSpell", "\"spell\": \"knock\"");
            each.accept("CastSpell", "\"spell\": \"knock\"");
            each.accept("ReceiveMoney", "\"amount\": 10");
            each.accept("SpendMoney", "\"amount\": 5");
        }
    }

    /** The table as it stands, with its styles and without its scripts. */
    private static HttpServer staticCopy(Server server) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        var kept = new ConcurrentHashMap<String, byte[]>();
        HttpServer files = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        files.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            byte[] body = kept.computeIfAbsent(
                    path,
                    first -> (path.equals("/c/tap") || path.endsWith(".css") ? server.get(path) : " ").getBytes(UTF_8));
            exchange.getResponseHeaders()
                    .add("Content-Type", path.endsWith(".css") ? "text/css" : "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        files.start();
        return files;
    }

    private static Page phone(Browser browser, String... addresses) {
        Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(390, 800));
        Stream.of(addresses).forEach(page::navigate);
        return page;
    }
}
