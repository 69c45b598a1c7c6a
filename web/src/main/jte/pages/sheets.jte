@import java.util.List
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.casters.CasterPage
@import org.ledgerdemain.web.pages.casters.Holdings
@param Frame f
@param List<CasterPage> party
@param List<Holdings> others
@template.parts.frame(f = f, title = "The party's sheets", tab = "Table", live = "", content = @`
    <p class="bar toolbar"><button type="button" class="primary" data-print>Print</button>
        Each sheet begins a new page${f.isGm() ? ", and holds only what its player knows" : ""}.</p>
    @if(party.isEmpty() && others.isEmpty())<p class="empty">Nobody is in the party yet.</p>@endif
    @for(var page : party)<article class="sheet">@template.parts.sheet(f, page)</article>@endfor
    @for(var page : others)<article class="sheet">@template.parts.memberSheet(f, page)</article>@endfor
`)
