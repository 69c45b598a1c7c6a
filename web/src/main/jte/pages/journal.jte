@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.history.EntryStatus
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.audit.JournalPage
@param Frame f
@param JournalPage page
@param FormData asked
@param String older
@template.parts.frame(f = f, title = "Journal", tab = "Journal", live = "#entries", content = @`
    <div class="narrow">
        <h1>Journal</h1>
        <form method="get" action="${f.url("/journal")}" role="search">
            <div class="inline search">
                <input type="search" id="q" name="q" value="${asked.get("q")}" aria-label="Words to look for" placeholder="Words to look for" dir="auto">
                <button>Search</button>
            </div>
            <details class="group" open="${!asked.without("q", "before").isBlank()}">
                <summary>By caster, spell, kind, game session or author</summary>
                <div class="fields" data-command="">@for(var filter : page.filters())@template.parts.field(filter)@endfor</div>
            </details>
        </form>
        <div id="entries">
            @if(page.entries().isEmpty())<p class="empty">No entry fits. <a href="${f.url("/journal")}">Show them all</a>.</p>@endif
            <ol class="journal">
                @for(var entry : page.entries())
                    <li class="${Phrase.code(entry.status())}">
                        <span class="no">${entry.entry()}</span>
                        <div>
                            !{var url = f.url("/entries/" + entry.entry());}
                            <p>
                                @for(var who : f.marks().in(entry))@template.parts.mark(f, who)@endfor
                                <a href="${url}">${Wording.clipped(entry.summary(), 500)}</a>
                            </p>
                            @if(!entry.notes().isEmpty())<p class="note" dir="auto">${Wording.clipped(String.join(" · ", entry.notes()), 400)}</p>@endif
                            <small>
                                ${f.time(entry.day(), entry.hour(), entry.minute())}
                                @if(entry.session() != null) · game session ${entry.session()}@endif
                                · <bdi>${entry.by()}</bdi>
                                @if(entry.reaction() != null)<span class="tag">from the subscriber ${entry.reaction().subscriber()}</span>@endif
                                @if(entry.status() != EntryStatus.STANDING)<span class="tag red">${Phrase.code(entry.status())}</span>@endif
                                @if(entry.status() == EntryStatus.STANDING && entry.isSuperseded())<span class="tag red">changed again since</span>@endif
                                @template.parts.secrecy(entry.secrecy())
                            </small>
                            @template.parts.details(entry, url)
                        </div>
                    </li>
                @endfor
            </ol>
            @if(older != null)<p><a href="${older}">Older entries</a></p>@endif
        </div>
    </div>
`)
