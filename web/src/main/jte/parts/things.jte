@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.casters.Holdings
@param Frame f
@param Holdings page
<div id="belongings-${page.holder().id().value()}">
    @for(var list : page.things())
        @if(!list.things().items().isEmpty())
            <section>
                <h2>${list.title()}</h2>
                <ul class="items">@for(var thing : list.things().items())@template.parts.belonging(f, thing)@endfor</ul>
            </section>
        @endif
    @endfor
</div>
