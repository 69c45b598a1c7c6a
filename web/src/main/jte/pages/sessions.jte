@import java.util.List
@import org.ledgerdemain.projections.audit.Sessions
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param List<Sessions.SessionView> sessions
@param String older
@template.parts.frame(f = f, title = "Game sessions", tab = "Replay", content = @`
    <div class="narrow">
        <h1>Game sessions</h1>
        <p class="links"><a href="${f.url("/look-back")}">Look back at any day, or compare two</a></p>
        @if(sessions.isEmpty())
            <p class="empty">
                Once a game session has been opened, it can be replayed here.
                @if(f.directs())<a href="${f.form("OpenSession")}">Open the first</a>.@endif
            </p>
        @else
            <p class="aside">Keep the seal of an evening. With it you can later prove that nothing up to then was rewritten.</p>
        @endif
        <ol class="journal">
            @for(var session : sessions)
                <li>
                    <span class="no">${session.session()}</span>
                    <div>
                        <p>
                            <a class="title" href="${f.url("/sessions/" + session.session())}">
                                <bdi>${session.title() == null ? "Game session " + session.session() : session.title()}</bdi>
                            </a>
                            @if(session.open())<span class="tag red">open</span>@endif
                        </p>
                        <small>
                            ${f.date(session.opened().day())}@if(session.closed() != null) to ${f.words(session.closed())}@endif
                            @if(session.playedAt() != null)· played ${Frame.realTime(session.playedAt())}@endif
                        </small>
                        @if(session.seal() != null)<p class="seal">Seal <code>${session.seal()}</code></p>@endif
                    </div>
                </li>
            @endfor
        </ol>
        @if(older != null)<p><a href="${older}">Older game sessions</a></p>@endif
    </div>
`)
