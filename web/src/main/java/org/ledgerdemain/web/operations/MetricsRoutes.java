package org.ledgerdemain.web.operations;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.swagger.v3.oas.annotations.Operation;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.application.store.Timing;
import org.ledgerdemain.projections.Lag;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.problems.RefusalCounts;

/** The figures are kept where they arise, and only read here. So Micrometer costs nothing until the first scrape. */
@Controller("/metrics")
@RequiresRole(AccessLevel.OWNER)
final class MetricsRoutes {
    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final RefusalCounts refusals;

    MetricsRoutes(Database database, Ledger ledger, RefusalCounts refusals) {
        this.refusals = refusals;
        time("commands", "Acknowledged commands, from the command bus to the disk", ledger.accepted());
        time(
                "commit",
                "Commits of the event store. On PostgreSQL each includes its flush",
                database.transactions().commits());
        time("flush", "Waits for H2's flush to disk", database.flushes());
        var lag = new Lag(database);
        Gauge.builder("ledgerdemain.lag.entries", lag::ofReadModels)
                .tag("of", "read-models")
                .description("Entries still to be taken in")
                .register(meters);
        Gauge.builder("ledgerdemain.lag.entries", lag::ofSubscribers)
                .tag("of", "subscribers")
                .register(meters);
        new JvmMemoryMetrics().bindTo(meters);
    }

    @Get(produces = {"text/plain;version=0.0.4;charset=utf-8", MediaType.ALL})
    @Operation(summary = "Commands, refusals, flush time, lag and memory, for Prometheus")
    HttpResponse<String> metrics() {
        refusals.byCode()
                .forEach((code, count) -> FunctionCounter.builder("ledgerdemain.refusals", count, LongAdder::sum)
                        .tag("code", code)
                        .description("Requests that were refused or failed")
                        .register(meters));
        return HttpResponse.ok(meters.scrape()).contentType("text/plain;version=0.0.4;charset=utf-8");
    }

    private void time(String name, String description, Timing timing) {
        FunctionTimer.builder("ledgerdemain." + name, timing, Timing::count, Timing::nanos, TimeUnit.NANOSECONDS)
                .description(description)
                .register(meters);
    }
}
