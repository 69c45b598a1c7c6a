@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.audit.ReplayPage
@param Frame f
@param ReplayPage page
!{var session = page.session();}
!{var path = "/sessions/" + session.session();}
@template.parts.frame(f = f, title = "Replay of game session " + session.session(), tab = "Replay", live = "#moment,#recap", content = @`
    <p class="kicker">Replay of game session ${session.session()}</p>
    <h1><bdi>${session.title() == null ? "Game session " + session.session() : session.title()}</bdi></h1>
    <input id="slider" type="range" name="step" min="0" max="${page.story().size() - 1}" value="${page.step()}" aria-label="Moment; the arrow keys step"
           hx-get="${f.url(path + "?history=" + Phrase.code(page.history()))}" hx-trigger="input delay:40ms" hx-sync="this:replace"
           hx-target="#moment" hx-select="#moment" hx-swap="outerHTML">
    @template.parts.moment(page)
    <section id="recap">
        <h2>Recap</h2>
        @template.parts.recap(f = f, recap = page.recap())
        @if(session.seal() != null)<p class="seal">Seal <code>${session.seal()}</code></p>@endif
        <p class="links">
            !{var markdown = f.api(path + "/replay.md?history=" + Phrase.code(page.history()));}
            <a href="${markdown}" download="game-session-${session.session()}.md">As Markdown${f.isGm() ? ", as the players know it" : ""}</a>
            @if(f.isGm())<a href="${markdown}&amp;secrets=true" download="game-session-${session.session()}-secrets.md">As Markdown, with the secrets</a>@endif
            @if(f.isGm())<a href="${f.url("/report?session=" + session.session())}">The auditor's report on it</a>@endif
        </p>
    </section>
`)
