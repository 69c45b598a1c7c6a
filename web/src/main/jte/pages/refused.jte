@import org.ledgerdemain.web.pages.RefusalNotice
@param RefusalNotice refused
@if(refused.problem().status() == 401)
    @template.pages.signIn(false)
@else
    @template.parts.door(title = refused.problem().title(), content = @`
        <h1>That cannot be done</h1>
        @template.pages.refusal(refused)
        <p><a href="/">Back to your campaigns</a></p>
    `)
@endif
