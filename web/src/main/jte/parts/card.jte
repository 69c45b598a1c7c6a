@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.rulebook.Spell
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.web.forms.Typed
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.Card
@param Frame f
@param Card card
!{var sheet = card.sheet();}
!{var id = sheet.id().value();}
!{var who = Typed.of("caster", id);}
!{var runs = f.runs(sheet.id());}
!{var verb = f.overview().round() == null ? "Cast" : "Prepare";}
<article class="${sheet.npc() ? "card npc" : "card"}" id="caster-${id}" aria-labelledby="name-${id}" data-about="${sheet.name()}">
    <header>
        <h2 id="name-${id}"><a href="${f.sheet(sheet.id())}"><bdi>${sheet.name()}</bdi></a></h2>
        <a class="figure purse" href="${f.why(Figure.purse(sheet.id()))}">${f.money(sheet.purse().value())}</a>
        <p>@template.parts.calling(sheet)</p>
    </header>
    @if(card.held().isPresent())
        @template.parts.held(f, card, card.held().get())
    @endif
    @template.parts.prompts(f, card)
    @if(runs && verb.equals("Prepare") && card.lines().stream().anyMatch(line -> !line.ready().isEmpty()))
        <p class="aside">Tap a spell to prepare it. It can be cast from the next round on.</p>
    @endif
    @template.parts.post(f = f, id = "spells-" + id, to = "/do/" + (verb.equals("Cast") ? "CastSpell" : "PrepareSpell"), css = "lines",
            values = who.with("prepare", verb.equals("Cast") && f.has("PrepareSpell") ? true : null), content = @`
        @for(var line : card.lines())
            <div class="line" data-spends="${verb.equals("Cast") ? card.pipsOf(line.order()) : null}">
                <a class="order" href="${f.why(Figure.slots(sheet.id()))}">
                    <span>${line.order().isCantrip() ? "Cantrips" : f.order(line.order())}</span>
                    @if(line.total() > 0)@template.parts.pips(line.total(), line.left(), card.pipsOf(line.order()))@endif
                </a>
                @if(card.isFolded() && !line.placed().isEmpty())
                    <details id="line-${id}-${line.order().value()}">
                        <summary>${Phrase.count(line.ready().size(), "spell")}</summary>
                        @template.parts.chips(id, line, runs ? verb : null)
                    </details>
                @else
                    @template.parts.chips(id, line, runs ? verb : null)
                @endif
            </div>
        @endfor
    `)
    @if(runs)
        @template.parts.otherWays(f, card)
    @endif
    @if(!card.blocked().isEmpty())
        <details id="blocked-${id}">
            <summary>Why not the rest?</summary>
            <ul class="plain reasons">
                @for(var blocked : card.blocked().entrySet())
                    <li>
                        <b>${f.list(blocked.getValue().stream().map(Spell::spell).toList())}.</b>
                        ${blocked.getKey().detail()} <span class="rule">${blocked.getKey().type().rule()}</span>
                    </li>
                @endfor
            </ul>
        </details>
    @endif
    @if(runs)
        <p class="links">
            @if(card.memorizes())
                <a href="${f.url("/do/MemorizeSpells" + card.memorizing().with("back", f.here()).encoded())}">Memorize</a>
            @endif
            <a href="${f.form("CastSpell", "caster", id, "prepare", f.has("PrepareSpell") ? true : null)}">${sheet.npc() ? "Improvise" : "Cast another way"}</a>
            <a href="${f.form("SpendMoney", "caster", id)}">Spend</a>
            @if(f.directs())<a href="${f.form("ReceiveMoney", "caster", id)}">Receive</a>@endif
            <a href="${f.url("/planner?caster=" + id)}">Research</a>
        </p>
    @endif
</article>
