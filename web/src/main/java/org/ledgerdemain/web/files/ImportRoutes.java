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
import org.ledgerdemain.application.imports.ImportResult;
import org.ledgerdemain.application.imports.ImportService;
import org.ledgerdemain.application.imports.Unanswered;
import org.ledgerdemain.application.imports.Upload;
import org.ledgerdemain.application.imports.formats.SourceFile;
import org.ledgerdemain.application.imports.reading.Question;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.imports.ImportReport;
import org.ledgerdemain.web.access.AccessLevel;
import org.ledgerdemain.web.access.RequiresRole;
import org.ledgerdemain.web.api.Api;
import org.ledgerdemain.web.api.QueryParameters;
import org.ledgerdemain.web.requests.Preconditions;
import org.ledgerdemain.web.requests.QueryString;
import org.ledgerdemain.web.requests.RequestBody;
import org.ledgerdemain.web.requests.RequestContext;
import org.ledgerdemain.web.requests.SentFiles;

@Controller(Api.CAMPAIGN + "/imports")
@Consumes(MediaType.ALL)
record ImportRoutes(ImportService imports) {
    private static final String DRY_RUN = "dryRun";

    @Post
    @RequiresRole(AccessLevel.GM)
    @Status(HttpStatus.CREATED)
    @Operation(
            summary =
                    "Take in any file, a zip or a multipart form of several as one entry; other query parameters answer its questions")
    @QueryParameters(value = DRY_RUN, others = true)
    HttpResponse<ImportReport> importFiles(
            RequestContext request, Preconditions preconditions, RequestBody<ImportKind> body) {
        return take(request, preconditions, ImportKind.ANY, body);
    }

    @Post("/{kind}")
    @RequiresRole(AccessLevel.GM)
    @Status(HttpStatus.CREATED)
    @Operation(
            summary =
                    "Take in a file of spells, roster, foundry or calendar as one entry; other query parameters answer its questions")
    @QueryParameters(value = DRY_RUN, others = true)
    HttpResponse<ImportReport> importFile(
            RequestContext request,
            Preconditions preconditions,
            @PathVariable String kind,
            RequestBody<ImportKind> body) {
        ImportKind named = ImportKind.named(kind)
                .orElseThrow(() -> Refusal.NOT_FOUND
                        .because("There is no such import. The kinds are {}.", ImportKind.NAMED)
                        .raise());
        return take(request, preconditions, named, body);
    }

    private HttpResponse<ImportReport> take(
            RequestContext request, Preconditions preconditions, ImportKind kind, RequestBody<ImportKind> body) {
        var upload = new Upload(
                request.campaign(),
                request.author(),
                kind,
                answers(request.query()),
                preconditions.idempotencyKey(),
                preconditions.expectedEntry());
        List<SourceFile> files = SentFiles.of(body);
        ImportResult result = request.query().dryRun() ? imports.preview(upload, files) : imports.apply(upload, files);
        result.parsed().sound();
        ImportReport report = ImportReport.of(result);
        if (report.status() == ImportReport.ImportStatus.NEEDS_ANSWERS) {
            throw new Unanswered(report.questions());
        }
        EntryView entry = report.entry();
        return entry == null
                ? HttpResponse.ok(report)
                : Api.created(request.campaign(), entry).body(report);
    }

    private static Map<String, String> answers(QueryString query) {
        HttpParameters given = query.request().getParameters();
        return given.names().stream()
                .filter(name -> !name.equals(DRY_RUN))
                .collect(toMap(Question::requireName, name -> String.join(",", given.getAll(name))));
    }
}
