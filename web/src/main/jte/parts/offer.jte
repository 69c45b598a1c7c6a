@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.casters.CasterId
@import org.ledgerdemain.projections.downtime.ReceiptView
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.downtime.PlannerPage
@param Frame f
@param PlannerPage page
!{var quote = page.chosen();}
!{var caster = page.command().get("caster");}
!{var expected = quote.expected();}
!{var command = page.command().without("type").with("back", f.url("/downtime"));}
<h2>${f.money(quote.cost().value() + quote.fees().value())}, ${page.mustWait(f) ? f.words(quote.hours()) + " once it begins" : "until " + f.words(quote.finishes())}</h2>
@template.parts.odds(quote.odds())
<p class="legend">
    <span class="success">${quote.odds().success()}% success</span> <span class="failure">${quote.odds().failure()}% failure</span>
    @if(quote.odds().barred() > 0)<span class="barred">${quote.odds().barred()}% barred</span>@endif
</p>
@if(quote.odds().barred() > 0)<p class="aside">A caster who is barred can try that spell again only with an assistant. @template.parts.rule("G11")</p>@endif
@if(quote.whyNot() != null)<p class="red">${quote.whyNot()}</p>@endif
@if(quote.blocked() || page.mustWait(f))
    @if(quote.blocked() && !quote.affordable())<p class="red">Today the purse is also ${f.money(quote.shortBy().value())} short of it.</p>@endif
    @if(!quote.blocked())<p>A loan would first go to the work that is held up in the queue. Drop that work, or queue this behind it.</p>@endif
    @if(f.runs(new CasterId(caster)) && page.mustWait(f))
        @template.parts.post(f = f, id = "queue", to = "/do/" + page.command().get("type"), values = command.with("intent", "queue"), stay = false,
            css = "actions", content = @`<button class="primary">Queue it</button>`)
    @endif
    @if(f.directs() && quote.blocked())
        <p><a href="${f.url("/do/" + page.command().get("type") + command.encoded())}">Begin it anyway, with an override</a></p>
    @endif
@elseif(f.runs(new CasterId(caster)))
    @template.parts.post(f = f, id = "begin", to = "/do/" + page.command().get("type"), values = command, stay = false, css = "fields", content = @`
        @if(!quote.affordable())
            @template.parts.hidden(FormData.of("debtor", caster, "amount", quote.shortBy().value()), "loan.")
            <div id="loan-${caster}" class="field wide" hx-preserve="true">
                <div class="fields">
                    @template.parts.field(page.loan().get(0), "loan.")
                    <div class="field"><label for="lender">Or from someone new</label><input id="lender" name="lender" dir="auto" autocomplete="off"></div>
                    @for(var field : page.loan().subList(1, page.loan().size()))@template.parts.field(field, "loan.")@endfor
                </div>
            </div>
        @endif
        <p class="actions">
            <button class="primary">${quote.affordable() ? "Begin" : "Borrow " + f.money(quote.shortBy().value()) + " and begin"}</button>
            @if(!quote.affordable())<button name="intent" value="queue">Queue it until there is money</button>@endif
        </p>
    `)
@endif
@template.parts.receipt(f, ReceiptView.of(f.campaign(), quote.receipt()))
@if(!quote.fees().isZero())<p>The assistants' fees come on top of the price: ${f.money(quote.fees().value())}.</p>@endif
@if(expected.perSuccess() == null)
    <p>While the bar stands, no attempt can lead to the spell. Engage an assistant to see what it would take.</p>
@elseif(expected.barredChance() == 0)
    <p>Trying until it succeeds takes @template.parts.forecast(f, expected.perSuccess()) on average.</p>
@else
    <p>
        Trying again and again ends barred, without the spell, ${PlannerPage.percent(expected.barredChance())} of the time.
        Counting what those runs waste, each success takes @template.parts.forecast(f, expected.perSuccess()) on average.
    </p>
@endif
@for(var detour : page.plan().detours())
    <p>
        By way of <a href="${f.url("/planner" + FormData.of("caster", caster, "spell", detour.first()).encoded())}">${f.words(detour.first())}</a>:
        ${f.money(Math.round(detour.expected().perSuccess().money()))} and ${Phrase.count(Math.round(detour.expected().perSuccess().days()), "day")}
        for both spells, counted in the same way. <b>${detour.better() ? "That is the better road." : "The direct road is cheaper."}</b>
    </p>
@endfor
