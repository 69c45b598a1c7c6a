package org.ledgerdemain.web.pages.desk;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.TextNode;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ledgerdemain.application.imports.ImportKind;
import org.ledgerdemain.application.imports.Question;
import org.ledgerdemain.projections.Desk;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.files.ImportDesk;
import org.ledgerdemain.projections.files.ImportReport;
import org.ledgerdemain.projections.files.Upload;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.web.access.Clearance;
import org.ledgerdemain.web.access.Needs;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.pages.Frame;
import org.ledgerdemain.web.pages.Pages;
import org.ledgerdemain.web.pages.Replies;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

@Controller(value = Frame.PATH + "/files", produces = Pages.HTML)
@Consumes(MediaType.ALL)
final class FilePages {
    private final Pages pages;
    private final ImportDesk imports;

    FilePages(Pages pages, Desk desk) {
        this.pages = pages;
        this.imports = new ImportDesk(desk);
    }

    @Get
    @Needs(Clearance.VIEWER)
    String files(Visit visit) {
        return pages.showToday(visit, (reading, frame) -> Pages.TEMPLATES.pagesFiles(frame));
    }

    @Post("/{kind}")
    @Needs(Clearance.GM)
    HttpResponse<String> take(Visit visit, @PathVariable String kind, Sent<ImportKind> file) {
        Typed typed = Replies.asked(visit.query());
        Typed given = typed.under("answer");
        Map<String, String> answers = given.values().keySet().stream()
                .filter(name -> !given.all(name).isEmpty())
                .collect(toMap(name -> name, name -> String.join(",", given.all(name))));
        boolean applies = typed.get("intent").equals("apply");
        var upload = new Upload(
                visit.campaign(),
                visit.author(),
                ImportKind.named(kind).orElseThrow(() -> Reading.notFound("import", kind)),
                answers,
                null,
                applies ? typed.number("expect") : null);
        ImportReport report = applies ? imports.apply(upload, file.bytes()) : imports.preview(upload, file.bytes());
        EntryView entry = report.entry();
        return entry != null
                ? Replies.goTo(visit.query().request(), Frame.pathOf(visit.campaign()) + "/entries/" + entry.entry())
                : HttpResponse.ok(Pages.TEMPLATES
                        .pagesImportReport(
                                report,
                                report.questions().stream()
                                        .map(FilePages::fieldFor)
                                        .toList())
                        .render());
    }

    private static Field fieldFor(Question question) {
        var label = new Field.Label(question.name(), question.prompt(), null);
        String answer = requireNonNullElse(question.answer(), "");
        if (question.form() == Question.Form.TEXT) {
            return new Field.Input(
                    label,
                    Field.Input.Kind.LINE,
                    false,
                    answer,
                    question.choices().stream().findFirst().orElse(null),
                    TextNode::valueOf);
        }
        boolean many = question.form() == Question.Form.MANY;
        List<String> chosen = (many ? Arrays.stream(answer.split(",", -1)) : Stream.of(answer))
                .filter(it -> !it.isEmpty())
                .toList();
        return new Field.Pick(
                label,
                many,
                false,
                chosen,
                () -> question.choices().stream()
                        .map(choice -> new Field.Choice(choice, choice, ""))
                        .toList(),
                TextNode::valueOf);
    }
}
