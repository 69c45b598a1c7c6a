package org.ledgerdemain.web.files;

import static java.util.stream.Collectors.toMap;

import io.micronaut.http.HttpParameters;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Status;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Map;
import org.ledgerdemain.application.imports.ImportKind;
import org.ledgerdemain.application.imports.Question;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.files.ImportDesk;
import org.ledgerdemain.projections.files.ImportReport;
import org.ledgerdemain.projections.files.Unanswered;
import org.ledgerdemain.projections.files.Upload;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.Takes;
import org.ledgerdemain.web.requests.Conditions;
import org.ledgerdemain.web.requests.Query;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(Api.CAMPAIGN + "/imports")
@Consumes(MediaType.ALL)
final class ImportRoutes {
    private static final String DRY_RUN = "dryRun";

    private final ImportDesk imports;

    ImportRoutes(Desk desk) {
        this.imports = new ImportDesk(desk);
    }

    @Post("/{kind}")
    @Needs(Clearance.GM)
    @Status(HttpStatus.CREATED)
    @Operation(
            summary =
                    "Take in a file of spells, roster, foundry or calendar as one entry; other query parameters answer its questions")
    @Takes(value = DRY_RUN, others = true)
    HttpResponse<ImportReport> importFile(
            Visit visit, Conditions conditions, @PathVariable String kind, Sent<ImportKind> body) {
        ImportKind named = ImportKind.named(kind)
                .orElseThrow(() -> Refusal.NOT_FOUND
                        .because("There is no such import. The kinds are {}.", List.of(ImportKind.values()))
                        .raise());
        var upload = new Upload(
                visit.campaign(),
                visit.author(),
                named,
                answers(visit.query()),
                conditions.idempotencyKey(),
                conditions.expectedEntry());
        ImportReport report =
                visit.query().dryRun() ? imports.preview(upload, body.bytes()) : imports.apply(upload, body.bytes());
        if (report.status() == ImportReport.ImportStatus.NEEDS_ANSWERS) {
            throw new Unanswered(report.questions());
        }
        EntryView entry = report.entry();
        return entry == null
                ? HttpResponse.ok(report)
                : Api.created(visit.campaign(), entry).toMutableResponse().body(report);
    }

    private static Map<String, String> answers(Query query) {
        HttpParameters given = query.request().getParameters();
        return given.names().stream()
                .filter(name -> !name.equals(DRY_RUN))
                .collect(toMap(Question::requireName, name -> String.join(",", given.getAll(name))));
    }
}
