@import java.util.List
@import org.ledgerdemain.projections.audit.Sessions
@import org.ledgerdemain.projections.recap.Recap
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param List<Sessions.SessionView> sessions
@param Sessions.SessionView last
@param List<Recap.Paragraph> recap
@param List<Recap.Paragraph> since
@param String older
@template.parts.frame(f = f, title = "Game sessions", tab = "Replay", content = @`
    <div class="narrow">
        <h1>Game sessions</h1>
        <p class="links">
            <a href="${f.url("/look-back")}">Look back at any day, or compare two</a>
            @if(f.directs() && !sessions.isEmpty())<a href="${f.url("/what-if")}">What if a house rule had held?</a>@endif
        </p>
        @if(last != null)
            <h2>Last time@if(last.title() != null): <bdi>${last.title()}</bdi>@endif</h2>
            @if(since.isEmpty() || !recap.isEmpty())@template.parts.readAloud(recap)@else<p>Nothing was won, lost or learned.</p>@endif
            @if(!since.isEmpty())
                <h2>Since then</h2>
                @template.parts.readAloud(since)
            @endif
            <h2>Every game session</h2>
        @endif
        @if(sessions.isEmpty())
            <p class="empty">
                Once a game session has been opened, it can be replayed here.
                @if(f.directs())<a href="${f.form("OpenSession")}">Open the first</a>.@endif
            </p>
        @else
            <p class="aside">Keep the seal of an evening. With it you can later prove that nothing up to then was rewritten.</p>
        @endif
        <ol class="journal">
            @for(int i = 0; i < sessions.size(); i++)
                !{var session = sessions.get(i);}
                !{var resumed = i == 0 ? null : sessions.get(i - 1);}
                !{var next = resumed == null ? Integer.valueOf(f.newest() + 1) : resumed.firstEntry();}
                @if(!session.open() && (session.lastEntry() == null || next == null || next > session.lastEntry() + 1))
                    <li class="between">
                        <span class="no"></span>
                        <p><a href="${f.url("/breaks/" + session.session())}">The weeks after game session ${session.session()}</a></p>
                    </li>
                @endif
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
            @if(older == null)
                <li class="between"><span class="no"></span><p><a href="${f.url("/breaks/0")}">Before the first game session</a></p></li>
            @endif
        </ol>
        @if(older != null)<p><a href="${older}">Older game sessions</a></p>@endif
    </div>
`)
