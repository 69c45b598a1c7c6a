@import java.util.List
@import org.ledgerdemain.projections.imports.ImportReport
@import org.ledgerdemain.web.forms.Field
@param ImportReport report
@param List<Field> questions
<div class="preview" role="status">
    <p><b>${report.status() == ImportReport.ImportStatus.NEEDS_ANSWERS ? "The file leaves something open." : report.message()}</b></p>
    @if(!questions.isEmpty())
        <div class="fields">@for(var question : questions)@template.parts.field(question, "answer.")@endfor</div>
        <p class="actions"><button>Preview with these answers</button></p>
    @endif
    @if(!report.added().isEmpty())<p>Added: ${String.join(", ", report.added())}.</p>@endif
    @if(!report.changed().isEmpty())<p>Changed: ${String.join(", ", report.changed())}.</p>@endif
    @if(!report.leftOut().isEmpty())
        <p>Left out:</p>
        <ul>
            @for(var part : report.leftOut())<li>@if(part.line() != null)Line ${part.line()}: @endif<bdi>${part.what()}</bdi>. ${part.why()}</li>@endfor
        </ul>
    @endif
    @if(report.preview() != null)
        <input type="hidden" name="expect" value="${report.preview().entry().entry() - 1}">
        <p class="actions"><button class="primary" name="intent" value="apply">Import it</button> <small>It is one entry, which can be undone.</small></p>
    @endif
</div>
