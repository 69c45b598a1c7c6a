@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.forms.Labels
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.downtime.PlannerPage
@param Frame f
@param PlannerPage page
!{var type = page.command().get("type");}
!{var researching = f.research().filter(type::equals).isPresent();}
!{var title = researching ? "Research planner" : Labels.of(f.game()).title(type);}
@template.parts.frame(f = f, title = title, tab = "Downtime", live = "#planner", content = @`
    <h1>${title}</h1>
    @for(var other : f.planned())
        @if(!other.equals(type))
            <p class="links">Or: <a href="${f.url("/planner" + FormData.of("type", other, "caster", page.command().orNull("caster")).encoded())}">
                ${Labels.of(f.game()).title(other)}
            </a></p>
        @endif
    @endfor
    <div id="planner" class="columns">
        <form method="get" data-previews action="${f.url("/planner")}" hx-get="${f.url("/planner")}" hx-trigger="change" hx-sync="this:replace"
              hx-target="#planner" hx-select="#planner"
              hx-swap="outerHTML" hx-replace-url="true" novalidate>
            @if(!researching)<input type="hidden" name="type" value="${type}">@endif
            <div class="fields" data-command="${type}">@for(var field : page.choices())@template.parts.field(field)@endfor</div>
            <%-- The page is drawn again as one field is left, which must not undo the typing in the next. --%>
            @if(page.invention() != null)<div id="invention" hx-preserve="true">@template.parts.field(page.invention())</div>@endif
            @if(page.plan() != null && PlannerPage.isAChoice(page.chosen()))@template.parts.quotes(f, page)@endif
        </form>
        <section class="offer" aria-label="The offer" data-about="Research" data-previewed>
            @if(page.refused() != null)
                <div class="refusal" role="alert">@template.parts.problem(page.refused())</div>
                @if(f.directs() && page.refused().overridable() != null)
                    <p><a href="${f.url("/do/" + page.command().get("type") + page.command().encoded())}">Begin it anyway, with an override</a></p>
                @endif
            @elseif(page.plan() == null)
                <p class="empty">
                    Choose a caster and a spell${researching ? "" : ", and what to make"}. Nothing is recorded until you begin.
                    @if(researching)The list has only the spells that the caster could research.@endif
                    @if(page.invention() != null)If it is empty, invent one.@endif
                </p>
            @else
                @template.parts.offer(f, page)
            @endif
        </section>
    </div>
`)
