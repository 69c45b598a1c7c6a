package org.ledgerdemain.web.operations;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.swagger.v3.oas.annotations.Operation;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;

@Controller("/health")
@RequiresRole(AccessLevel.NO_KEY)
record HealthRoutes(Database database) {
    /** The service takes commands. When it cannot, the reply is a problem with status 503. */
    record Health(String status) {}

    @Get
    @Operation(summary = "Whether the service and its database are ready")
    Health health() {
        database.requireWritable();
        return new Health("UP");
    }

    @Get("/readiness")
    @Operation(summary = "The same as /health, for a load balancer")
    Health readiness() {
        return health();
    }

    @Get("/liveness")
    @Operation(
            summary =
                    "Whether the process answers. A lost database does not fail this, since a restart would not mend it")
    Health liveness() {
        return new Health("UP");
    }
}
