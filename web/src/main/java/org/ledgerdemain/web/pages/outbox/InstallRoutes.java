package org.ledgerdemain.web.pages.outbox;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import java.util.List;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.requests.RequestContext;

/** What a browser needs to put a campaign on the home screen. */
@Controller
record InstallRoutes(Pages pages) {
    private static final String PAPER = "#f6efdd";

    /** A web app manifest. */
    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    record Manifest(
            String name,
            String startUrl,
            String scope,
            String display,
            String backgroundColor,
            String themeColor,
            List<Icon> icons) {}

    record Icon(String src, String sizes, String type) {
        static Icon of(int size) {
            return new Icon("/assets/mark-" + size + ".png", size + "x" + size, MediaType.IMAGE_PNG);
        }
    }

    /** A worker serves only the paths below its own, so it cannot be among the assets. */
    @Get(value = "/service-worker.js", produces = "text/javascript")
    @RequiresRole(AccessLevel.NO_KEY)
    String worker() {
        return "importScripts('/assets/offline-worker.js');\n";
    }

    @Get(value = Frame.PATH + "/manifest.json", produces = MediaType.APPLICATION_JSON)
    @RequiresRole(AccessLevel.VIEWER)
    Manifest manifest(RequestContext request) {
        String name = pages.read(
                request, request.today(), (context, frame) -> frame.overview().name());
        return new Manifest(
                name,
                Frame.pathOf(request.campaign()),
                "/",
                "standalone",
                PAPER,
                PAPER,
                List.of(Icon.of(192), Icon.of(512)));
    }
}
