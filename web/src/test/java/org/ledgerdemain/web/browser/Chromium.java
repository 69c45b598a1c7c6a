package org.ledgerdemain.web.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.Map;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestService;

/** The system's Chromium, and the packaged jar with the demo's campaigns. Both start once for all the browser tests. */
final class Chromium {
    static final int PHONE = 360;
    static final int DESKTOP = 1280;
    private static Browser browser;
    private static RunningJar jar;

    private Chromium() {}

    static RunningJar jar() {
        if (jar == null) {
            // The shell is the same engine without the browser's own window, which costs each test seconds.
            Path program = Programs.find("chromium-headless-shell").orElseGet(() -> Programs.require("chromium"));
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(program));
            jar = RunningJar.start(
                    Map.of("LEDGERDEMAIN_OWNER_KEY", TestService.OWNER_KEY),
                    "demo",
                    "--port",
                    "0",
                    "--allow-private-webhooks");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                jar.stop();
                jar.close();
            }));
        }
        return jar;
    }

    /** A browser of its own, with no cookies. */
    static Screen screen(int width) {
        return screen(width, jar().base());
    }

    static Screen behind(FaultyProxy proxy, int width, String key) {
        return screen(width, proxy.base()).open("/sign-in?key=" + key);
    }

    private static Screen screen(int width, String base) {
        return new Screen(browser.newContext(new Browser.NewContextOptions()
                        .setViewportSize(width, 740)
                        .setHasTouch(width == PHONE)
                        .setBaseURL(base))
                .newPage());
    }

    static Screen signedIn(int width, String key) {
        return screen(width).open("/sign-in?key=" + key);
    }

    static Screen owner() {
        return signedIn(DESKTOP, TestService.OWNER_KEY);
    }
}
