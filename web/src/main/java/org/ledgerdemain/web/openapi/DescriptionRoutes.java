package org.ledgerdemain.web.openapi;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.context.BeanProvider;
import io.micronaut.core.util.SupplierUtil;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.web.router.Router;
import io.swagger.v3.oas.annotations.Operation;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;

@Controller("/api")
@RequiresRole(AccessLevel.NO_KEY)
final class DescriptionRoutes {
    private final Supplier<ObjectNode> document;

    DescriptionRoutes(BeanProvider<Router> router, Ledger ledger) {
        this.document = SupplierUtil.memoized(() -> Document.of(router.get(), ledger.games()));
    }

    @Get("/v1/openapi.json")
    @Operation(summary = "This document")
    ObjectNode openApi() {
        return document.get();
    }

    @Get(value = "/docs", produces = "text/html;charset=utf-8")
    byte[] page() throws IOException {
        try (InputStream in = requireNonNull(DescriptionRoutes.class.getResourceAsStream("/openapi/page.html"))) {
            return in.readAllBytes();
        }
    }
}
