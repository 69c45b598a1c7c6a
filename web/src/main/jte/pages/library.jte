@import org.ledgerdemain.web.forms.Labels
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.casters.BelongingsPage
@param Frame f
@param BelongingsPage page
@param String next
!{var adding = page.addedBy();}
@template.parts.frame(f = f, title = page.title(), tab = "Desk", content = @`
    <div class="narrow">
        <h1>${page.title()}</h1>
        @if(adding != null && (f.directs() || f.mayPropose(adding)))
            <p class="bar toolbar"><a class="button primary" href="${f.form(adding)}">${Labels.of(f.game()).title(adding)}</a></p>
        @endif
        @if(page.things().items().isEmpty())<p class="empty">There are none yet. What the party finds is recorded here.</p>@endif
        <ul class="items">@for(var thing : page.things().items())@template.parts.belonging(f, thing)@endfor</ul>
        @if(next != null)<p><a href="${next}">More</a></p>@endif
    </div>
`)
