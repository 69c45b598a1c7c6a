@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.audit.LookBackPage
@param Frame f
@param LookBackPage page
@template.parts.frame(f = f, title = "Look back", tab = "Replay", live = "", content = @`
    <h1>Look back</h1>
    <form method="get" action="${f.url("/look-back")}">
        <div class="columns">
            @template.parts.point(page.from(), "From", "the start")
            @template.parts.point(page.to(), "To", "today")
        </div>
        <p class="actions"><button class="primary">Compare</button></p>
    </form>
    @if(page.refused() != null)
        <div class="refusal" role="alert">@template.parts.problem(page.refused())</div>
    @else
        <h2>From ${f.words(page.comparison().from())} to ${f.words(page.comparison().to())}</h2>
        @template.parts.recap(f = f, recap = page.comparison())
        <p class="links">
            @if(!page.from().value().isEmpty())
                <a href="${f.url(page.from().asQuery())}">The table at the first point</a>
            @endif
            <a href="${f.url(page.to().asQuery())}">The table at the second point</a>
        </p>
    @endif
`)
