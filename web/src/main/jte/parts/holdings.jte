@import org.ledgerdemain.domain.money.Purse
@import org.ledgerdemain.projections.money.Debts
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.casters.Holdings
@import org.ledgerdemain.web.pages.casters.PurseChart
@param Frame f
@param Holdings page
!{var id = page.holder().id().value();}
@if(!page.running().isEmpty())
    <section>
        <h2>Running</h2>
        @for(var effect : page.running())
            <p>
                <a class="figure" href="${f.why(Figure.of(effect.id()))}"><b><bdi>${effect.name()}</bdi></b></a>
                @if(effect.target() != null)on <bdi>${effect.target()}</bdi>@endif
                <span class="tag">${effect.timeLeft(f.campaign())}</span>
            </p>
        @endfor
    </section>
@endif
@if(!page.queued().isEmpty() || !page.reminders().isEmpty())
    <section>
        <h2>Ahead</h2>
        @for(var work : page.queued())
            <p>
                Queued: <a class="figure" href="${f.why(Figure.of(work.id()))}">${work.title()}</a>
                @if(work.begins() != null)<small>from ${f.words(work.begins())}</small>@elseif(work.held())<span class="tag red">held up</span>@endif
                @if(work.hidden())<span class="tag secret">hidden</span>@endif
            </p>
        @endfor
        @for(var due : page.reminders())
            <p><b>${f.date(due.day())}</b> <span dir="auto">${due.words()}</span> @if(due.hidden())<span class="tag secret">hidden</span>@endif</p>
        @endfor
    </section>
@endif
<section>
    <h2>Purse</h2>
    <figure class="chart">
        <small>Now ${f.money(page.holder().purse().value())}; at its highest, ${f.money(page.chart().most())}</small>
        <svg viewBox="0 -2 ${PurseChart.WIDTH} ${PurseChart.HEIGHT + 2}" preserveAspectRatio="none" role="img"
             aria-label="The purse over time. At most ${f.money(page.chart().most())}, and now ${f.money(page.holder().purse().value())}.">
            <path class="area" d="${page.chart().path()}V${PurseChart.HEIGHT}Z"></path>
            <path class="stroke" d="${page.chart().path()}"></path>
        </svg>
        <figcaption class="head"><small>${f.date(page.chart().firstDay())}</small><small>${f.date(page.chart().lastDay())}</small></figcaption>
    </figure>
</section>
<section id="debts-${id}">
    <h2>Debts</h2>
    @if(page.debts().shown().isEmpty())<p class="aside">Owes nothing, and is owed nothing.</p>@endif
    <ul class="items">@for(var debt : page.debts().shown())@template.parts.debt(f, debt)@endfor</ul>
    @template.parts.older(f, page.debts())
</section>
