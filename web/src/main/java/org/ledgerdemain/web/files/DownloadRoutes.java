package org.ledgerdemain.web.files;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.swagger.v3.oas.annotations.Operation;
import java.io.InputStream;
import java.util.stream.Stream;
import org.ledgerdemain.projections.ReadModels;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.books.CsvRequest;
import org.ledgerdemain.projections.books.CsvTables;
import org.ledgerdemain.projections.books.HledgerJournal;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.Takes;
import org.ledgerdemain.web.requests.Downloads;
import org.ledgerdemain.web.requests.JournalSearch;
import org.ledgerdemain.web.requests.Pager;
import org.ledgerdemain.web.requests.Query;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN)
@Needs(Clearance.VIEWER)
final class DownloadRoutes {
    /** A table, and the address of its CSV. */
    record TableLink(String name, String path) {}

    private final ReadModels views;

    DownloadRoutes(ReadModels views) {
        this.views = views;
    }

    @Get(value = "/export.journal", produces = "text/plain;charset=utf-8")
    @Operation(summary = "Purses, debts and downtime as an hledger journal")
    @Takes("unicode")
    HttpResponse<InputStream> exportJournal(Viewpoint viewpoint, Query query) {
        return Downloads.of(
                Downloads.streaming(views.ask(viewpoint, new HledgerJournal(query.flag("unicode")))),
                viewpoint.campaign().value() + ".journal");
    }

    @Get("/tables")
    @Operation(summary = "The tables that can be had as CSV")
    Pager.Listing<TableLink> tables(Visit visit, Pager pager) {
        String path = Api.pathOf(views.ask(visit.today(), Reading::id)) + "/tables/";
        return pager.list(CsvTables.names().stream()
                .map(name -> new TableLink(name, path + name + ".csv"))
                .toList());
    }

    @Get(value = "/tables/{name}.csv", produces = "text/csv;charset=utf-8")
    @Operation(summary = "One table as CSV, all its pages")
    @Takes({"entry", "session", "day", "history", "caster", "figure", "spell", "type", "by", "q"})
    HttpResponse<InputStream> tableAsCsv(Visit visit, @PathVariable String name) {
        Viewpoint viewpoint =
                name.equals(CsvTables.ENTRIES) ? JournalSearch.of(visit).viewpoint() : visit.viewpoint();
        Stream<String> pieces = CsvTables.write(
                views,
                viewpoint,
                name,
                new CsvRequest(visit.query().search(), visit.query().text("figure")));
        return Downloads.of(Downloads.streaming(pieces), visit.campaign().value() + "-" + name + ".csv");
    }
}
