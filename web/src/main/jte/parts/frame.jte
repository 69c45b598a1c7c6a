@import gg.jte.Content
@import java.util.List
@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param String title
@param String tab = ""
@param String live = "#main"
@param Content content
!{var tabs = List.of("Table", "Downtime", "Debts", "Journal", "Replay", "Desk");}
!{var paths = List.of("", "/downtime", "/debts", "/journal", "/sessions", "/desk");}
@template.parts.shell(title = title + " · " + f.overview().name(), manifest = f.url("/manifest.json"), content = @`
    <header class="masthead">
        <a class="skip" href="#main">Skip to the page</a>
        <a class="home" href="/"><img src="/assets/mark.svg" alt="All campaigns" width="32" height="32"></a>
        <div id="clock" class="clock" data-day="${f.asOf().isEmpty() ? f.overview().day() : null}"
             data-round="${f.overview().round()}" data-reader="${f.reader().id()}">
            <a class="campaign" href="${f.url("")}">
                <bdi>${f.overview().name()}</bdi>
                @if(f.listed().importedAt() != null)<span class="tag">imported as ${f.overview().id().value()}</span>@endif
            </a>
            <span>
                ${f.time(f.overview().day(), f.overview().hour(), f.overview().minute())} ·
                ${f.overview().session() == null ? "between game sessions" : "game session " + f.overview().session()}
            </span>
        </div>
        @template.parts.reader(f.reader())
        <nav aria-label="Campaign">
            @for(int i = 0; i < tabs.size(); i++)
                <a href="${f.url(paths.get(i))}" aria-current="${tabs.get(i).equals(tab) ? "page" : null}">${tabs.get(i)}</a>
            @endfor
        </nav>
    </header>
    <main id="main">
        @if(f.archived())<p class="notice">This campaign is archived. It can be read and exported, and takes no new entry.</p>@endif
        @if(!f.asOf().isEmpty())
            <p class="notice">
                This is the past, as of ${f.time(f.overview().day(), f.overview().hour(), f.overview().minute())}.
                <a href="${f.here().replaceFirst("\\?.*", "")}">See today</a>
            </p>
        @endif
        ${content}
    </main>
    <footer class="latest">
        @template.parts.outbox()
        <div id="slot-page" class="slot"></div>
        <div id="latest" class="bar">
            @if(f.latest() != null)
                <a href="${f.url("/entries/" + f.latest().entry())}">
                    <span class="no">${f.latest().entry()}</span> @template.parts.secrecy(f.latest().secrecy()) ${Wording.clipped(f.latest().summary(), 400)}
                </a>
            @endif
            @if(f.isGm() && !f.proposals().isEmpty() && !tab.equals("Table"))
                <span><a class="button primary" href="${f.url("")}">${Phrase.count(f.proposals().size(), "proposal")}</a></span>
            @endif
            @if(f.mayUndo() && f.asOf().isEmpty())
                @template.parts.tap(f = f, id = "undo", command = "Undo", values = FormData.of("expect", f.newest()), label = "Undo")
            @endif
        </div>
        <div id="refresh" hidden data-live="${f.url("/live")}" hx-get="" hx-trigger="refresh" hx-sync="this:queue last" hx-swap="none"
             data-parts="${"#clock,#latest" + (live.isEmpty() ? "" : "," + live)}"></div>
    </footer>
`)
