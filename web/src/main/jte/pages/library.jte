@import java.util.List
@import org.ledgerdemain.domain.goblins.SpellBook
@import org.ledgerdemain.projections.proposals.Proposal
@import org.ledgerdemain.projections.scrolls.Scrolls
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.web.forms.Labels
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param List<Scrolls.ScrollView> scrolls
@param List<SpellBook> books
@param String next
!{var title = f.has("PlaceScroll") ? "Scrolls" : "Captured books";}
!{var adding = f.has("PlaceScroll") ? "PlaceScroll" : "RecordBook";}
@template.parts.frame(f = f, title = title, tab = "Desk", content = @`
    <div class="narrow">
        <h1>${title}</h1>
        @if(f.has(adding) && (f.directs() || (f.plays() && Proposal.isAskable(adding))))
            <p class="bar toolbar"><a class="button primary" href="${f.form(adding)}">${Labels.title(adding)}</a></p>
        @endif
        @if(scrolls.isEmpty() && books.isEmpty())<p class="empty">There are none yet. What the party finds is recorded here.</p>@endif
        <ul class="items">
            @for(var scroll : scrolls)@template.parts.scroll(f, scroll)@endfor
            @for(var book : books)
                <li class="item">
                    <p>
                        <b><bdi>${f.words(book.holder())}</bdi></b>: <a class="figure" href="${f.why(Figure.of(book.id()))}"><bdi>${book.name()}</bdi></a>
                        @if(book.lost())<span class="tag red">lost</span>@endif
                    </p>
                    <p class="aside">${f.list(book.spells())}.</p>
                    <p class="links">
                        @if(book.lost() ? f.directs() : f.runs(book.holder()))<a href="${f.form("GiveBook", "book", book.id())}">Give</a>@endif
                        @if(!book.lost() && f.directs())<a href="${f.form("LoseBook", "book", book.id())}">Lose</a>@endif
                    </p>
                </li>
            @endfor
        </ul>
        @if(next != null)<p><a href="${next}">More</a></p>@endif
    </div>
`)
