@import gg.jte.Content
@param String title
@param Content content
@template.parts.shell(title = title, content = @`
    <header class="masthead door">
        <a class="brand" href="/"><img src="/assets/mark.svg" alt="" width="40" height="40">Ledgerdemain</a>
        <p>A ledger of spells, debts and downtime</p>
    </header>
    <main class="narrow">
        <div id="slot-page" class="slot"></div>
        ${content}
    </main>
    <footer class="latest door">@template.parts.outbox()</footer>
`)
