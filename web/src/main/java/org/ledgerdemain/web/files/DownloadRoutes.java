package org.ledgerdemain.web.files;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import java.io.InputStream;
import java.util.stream.Stream;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.csv.CsvRequest;
import org.ledgerdemain.projections.csv.CsvTables;
import org.ledgerdemain.projections.csv.CsvTables.WriteCsv;
import org.ledgerdemain.projections.hledger.HledgerJournal.WriteHledgerJournal;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.QueryParameters;
import org.ledgerdemain.web.requests.Downloads;
import org.ledgerdemain.web.requests.JournalSearch;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.QueryString;
import org.ledgerdemain.web.requests.RequestContext;

@Controller(Api.CAMPAIGN)
@RequiresRole(AccessLevel.VIEWER)
record DownloadRoutes(ReadModels views) {
    /** A table, and the address of its CSV. */
    record TableLink(String name, String path) {}

    @Get(value = "/export.journal", produces = "text/plain;charset=utf-8")
    @Operation(summary = "Purses, debts and downtime as an hledger journal")
    @QueryParameters("unicode")
    HttpResponse<InputStream> exportJournal(Viewpoint viewpoint, QueryString query) {
        return Downloads.of(
                Downloads.streaming(views.ask(viewpoint, new WriteHledgerJournal(query.flag("unicode")))),
                viewpoint.campaign().value() + ".journal");
    }

    @Get("/tables")
    @Operation(summary = "The tables that can be had as CSV")
    Pager.Listing<TableLink> tables(RequestContext request, Pager pager) {
        String path = Api.pathOf(views.snapshot(request.today()).id()) + "/tables/";
        return pager.list(CsvTables.names().stream()
                .map(name -> new TableLink(name, path + name + ".csv"))
                .toList());
    }

    @Get(value = "/tables/{name}.csv", produces = "text/csv;charset=utf-8")
    @Operation(summary = "One table as CSV, all its pages")
    @QueryParameters({"entry", "session", "day", "history", "caster", "figure", "spell", "type", "by", "q"})
    HttpResponse<InputStream> tableAsCsv(RequestContext request, @PathVariable String name) {
        Viewpoint viewpoint =
                name.equals(CsvTables.ENTRIES) ? JournalSearch.of(request).viewpoint() : request.viewpoint();
        Stream<String> pieces = views.ask(
                viewpoint,
                new WriteCsv(
                        name,
                        new CsvRequest(request.query().search(), request.query().text("figure"))));
        return Downloads.of(Downloads.streaming(pieces), request.campaign().value() + "-" + name + ".csv");
    }
}
