@import java.util.List
@import org.ledgerdemain.projections.journal.Line
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param String title
@param List<Line> lines
@param String next
@template.parts.frame(f = f, title = title, tab = "Journal", content = @`
    <div class="narrow">
        <p class="kicker">Why is this so?</p>
        <h1>${title}</h1>
        @if(lines.isEmpty())<p class="empty">No entry that you can see has touched this.</p>@else@template.parts.lines(f, lines)@endif
        @if(!f.isGm())<p class="aside">Any secret entry is left out, so there may be gaps.</p>@endif
        @if(next != null)<p><a href="${next}">Later entries</a></p>@endif
    </div>
`)
