@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.research.Research
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.projections.table.Card
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Card card
!{var sheet = card.sheet();}
!{var id = sheet.id().value();}
!{var runs = f.runs(sheet.id());}
<article class="${sheet.npc() ? "card npc" : "card"}" id="caster-${id}" aria-labelledby="name-${id}" data-about="${sheet.name()}">
    <header>
        <h2 id="name-${id}"><a href="${f.sheet(sheet.id())}"><bdi>${sheet.name()}</bdi></a></h2>
        <a class="figure purse" href="${f.why(Figure.purse(sheet.id()))}">${f.money(sheet.purse().value())}</a>
        <p>@template.parts.calling(sheet)</p>
    </header>
    @if(sheet.booked() != null)
        <p class="aside">Busy with <a href="${f.url("/downtime") + f.asOf()}">${f.words(sheet.booked())}</a></p>
    @endif
    @for(var section : card.above())@template.parts.section(f, sheet.id(), section)@endfor
    @template.parts.post(f = f, id = "spells-" + id, to = "/do", css = "lines", content = @`
        @for(var line : card.lines())
            <div class="line">
                <a class="order" href="${f.why(Figure.slots(sheet.id()))}">
                    <span>${line.order().isCantrip() ? "Cantrips" : f.order(line.order())}</span>
                    @if(line.total() > 0)@template.parts.pips(line.total(), line.left(), "pips-" + id + "-" + line.order().value())@endif
                </a>
                @if(card.isFolded() && !line.placed().isEmpty())
                    <details id="line-${id}-${line.order().value()}">
                        <summary>${Phrase.count(line.ready().size(), "spell")}</summary>
                        @template.parts.chips(f, sheet.id(), line)
                    </details>
                @else
                    @template.parts.chips(f, sheet.id(), line)
                @endif
            </div>
        @endfor
    `)
    @for(var section : card.below())@template.parts.section(f, sheet.id(), section)@endfor
    @template.parts.kit(f, sheet.id(), card.kit())
    @if(!card.blocked().isEmpty())
        <details id="blocked-${id}">
            <summary>Why not the rest?</summary>
            <ul class="plain reasons">
                @for(var blocked : card.blocked().entrySet())
                    <li>
                        <b>${f.list(blocked.getValue())}.</b>
                        ${blocked.getKey().detail()} <span class="rule">${blocked.getKey().type().rule()}</span>
                    </li>
                @endfor
            </ul>
        </details>
    @endif
    @if(runs)
        <p class="links">
            @template.parts.links(f, card.links())
            <a href="${f.form("SpendMoney", "caster", id)}">Spend</a>
            <a href="${f.form("ReceiveMoney", "caster", id)}">Receive</a>
            @if(f.research().isPresent())<a href="${f.url("/planner?caster=" + id)}">Research</a>@endif
        </p>
    @endif
</article>
