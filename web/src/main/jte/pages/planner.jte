@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.downtime.PlannerPage
@param Frame f
@param PlannerPage page
@template.parts.frame(f = f, title = "Research planner", tab = "Downtime", live = "#planner", content = @`
    <h1>Research planner</h1>
    <div id="planner" class="columns">
        <form method="get" data-previews action="${f.url("/planner")}" hx-get="${f.url("/planner")}" hx-trigger="change" hx-sync="this:replace"
              hx-target="#planner" hx-select="#planner"
              hx-swap="outerHTML" hx-replace-url="true">
            <div class="fields">@for(var field : page.choices())@template.parts.field(field)@endfor</div>
            <p class="aside">
                @if(f.isGm())
                    <a href="${page.inventing(f)}">Invent a new spell</a>, if it is not listed.
                @else
                    For a spell that is not listed, ask the GM to add it to the rulebook.
                @endif
            </p>
            @if(page.plan() != null)@template.parts.quotes(f, page)@endif
        </form>
        <section class="offer" aria-label="The offer" data-about="Research" data-previewed>
            @if(page.refused() != null)
                <div class="refusal" role="alert">@template.parts.problem(page.refused())</div>
                @if(f.directs() && page.refused().overridable() != null)
                    <p><a href="${f.url("/do/" + page.command().get("type") + page.command().encoded())}">Begin it anyway, with an override</a></p>
                @endif
            @elseif(page.plan() == null)
                <p class="empty">Choose a caster and a spell. Nothing is recorded until you begin.</p>
            @else
                @template.parts.offer(f, page)
            @endif
        </section>
    </div>
`)
