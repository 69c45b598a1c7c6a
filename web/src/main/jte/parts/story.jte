@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.history.EntryStatus
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.pages.audit.ReplayPage
@param ReplayPage page
!{var f = page.then();}
<ol class="journal story" aria-label="The story">
@for(int i = page.firstShown(); i <= page.lastShown(); i++)
    !{var told = page.story().get(i);}
    !{var current = i == page.step();}
    !{var url = f.url("/entries/" + told.entry());}
    @if(i == page.firstShown() || told.day() != page.story().get(i - 1).day())<li class="day">${f.date(told.day())}</li>@endif
    <li class="${(i > page.step() ? "ahead " : "") + Phrase.code(told.status())}" aria-current="${current ? "step" : null}">
    <a class="no" href="${url}" aria-label="Entry ${told.entry()}">${told.entry()}</a>
    <div>
    <p>
    @for(var who : f.marks().in(told))@template.parts.mark(f, who)@endfor
    <a href="${page.urlOfStep(i)}" data-step="${i}">${Wording.clipped(told.summary(), current ? 2_000 : 240)}</a>
    @if(told.status() != EntryStatus.STANDING)<span class="tag red">${Phrase.code(told.status())}</span>@endif
    @template.parts.secrecy(told.secrecy())
    </p>
    @if(!told.notes().isEmpty())<p class="note" dir="auto">${Wording.clipped(String.join(" · ", told.notes()), current ? 2_000 : 160)}</p>@endif
    @if(current)
        <small>${f.time(told.day(), told.hour(), told.minute())} · <bdi>${told.by()}</bdi></small>
        @template.parts.details(told, url)
    @endif
    </div>
    </li>
@endfor
</ol>
