@import java.util.List
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.casters.CasterPage
@param Frame f
@param List<CasterPage> party
@template.parts.frame(f = f, title = "The party's sheets", tab = "Table", live = "", content = @`
    <p class="bar toolbar"><button type="button" class="primary" data-print>Print them all</button> Each sheet begins a new page.</p>
    @if(party.isEmpty())<p class="empty">Nobody is in the party yet.</p>@endif
    @for(var page : party)<article class="sheet">@template.parts.sheet(f, page)</article>@endfor
`)
