@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.casters.Life
@import org.ledgerdemain.projections.downtime.Downtime
@import org.ledgerdemain.projections.journal.Journal
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.casters.CasterPage
@param Frame f
@param CasterPage page
!{var sheet = page.sheet();}
!{var id = sheet.id().value();}
<div class="head">
    <h1><bdi>${sheet.name()}</bdi></h1>
    <a class="figure purse" href="${f.why(Figure.purse(sheet.id()))}">${f.money(sheet.purse().value())}</a>
</div>
<p>
    @template.parts.calling(sheet)
    ·
    <a class="figure" href="${f.why(Figure.caster(sheet.id()))}">
        Intelligence ${sheet.intelligence()}, Wisdom ${sheet.wisdom()}, Dexterity ${sheet.dexterity()}
    </a>
    @if(!sheet.lists().contains(sheet.casterClass()))· ${String.join(" and ", sheet.lists().stream().map(Wording::spaced).toList())}@endif
    @if(sheet.church() != null)· <bdi>${sheet.church()}</bdi>@endif
    @if(sheet.master() != null)· apprentice of <bdi>${f.words(sheet.master())}</bdi>@endif
</p>
<p class="links">
    @if(f.runs(sheet.id()))
        <a href="${f.form("RenameCaster", "caster", id, "name", sheet.name())}">Rename</a>
        <a href="${f.form("ChangeLevel", "caster", id, "level", sheet.level() + 1)}">Change level</a>
    @endif
    @if(f.directs())
        <a href="${f.form("GrantSpell", "caster", id)}">Give a spell</a>
        <a href="${f.form("PlaceItem", "holder", id)}">Give a new item</a>
        @if(sheet.hidden())<a href="${f.form("RevealCaster", "caster", id)}">Reveal to the players</a>@endif
        <a href="${f.form(sheet.life() == Life.ALIVE ? "RecordDeath" : "ReviveCaster", "caster", id)}">
            ${sheet.life() == Life.ALIVE ? "Record a death" : "Revive"}
        </a>
    @endif
    <a href="${f.url("/journal?caster=" + id)}">Journal</a>
    !{var inTheParty = !sheet.npc() && sheet.life() == Life.ALIVE;}
    @template.parts.print(f, sheet.id(), inTheParty)
</p>
<div class="columns">
    <section id="spells-${id}">
        <h2>Spells</h2>
        <p class="slots">
            @for(var slots : sheet.slots())
                <a class="order" href="${f.why(Figure.slots(sheet.id()))}">
                    <span>${f.order(slots.order())}</span>
                    @template.parts.pips(slots.total(), slots.left())
                </a>
            @endfor
        </p>
        <p class="aside">
            <span class="print-only">Each empty circle is a slot that is left. Cross it off when it is spent.</span>
            @if(sheet.slotsAtDawn() != null)More slots come with the next rested dawn.@endif
            @if(page.heldReady() != null)<a class="figure" href="${f.why(Figure.memory(sheet.id()))}">${page.heldReady()}.</a>@endif
        </p>
        @if(page.spells().isEmpty())<p class="empty">No spells yet. <a href="${f.url("")}">The table</a> shows how to come by one.</p>@endif
        <ul class="items spells">
            @for(var spell : page.spells())
                <li class="item">
                    <div class="head">
                        <p>
                            <a class="figure" href="${f.why(Figure.spell(sheet.id(), spell.id()))}"><b>${spell.name()}</b></a>
                            @template.parts.tags(page.spellTags().apply(spell.id()))
                            @if(spell.dormant())<span class="tag red">dormant</span>@endif
                        </p>
                        <small>${spell.order().isCantrip() ? "Cantrip" : f.order(spell.order())}${spell.duration() == null ? "" : " · " + spell.duration().value()}</small>
                    </div>
                    @if(spell.description() != null)<p class="note">${spell.description()}</p>@endif
                    <p class="aside screen-only">
                        ${spell.learned() == null ? "" : spell.learned().words()} ${spell.castable() ? "It can be cast now." : spell.whyNot()}
                    </p>
                </li>
            @endfor
        </ul>
    </section>
    <div>
        @template.parts.holdings(f, page.holdings())
        <section>
            <h2>Downtime</h2>
            @if(page.attempts().isEmpty() && page.projects().shown().isEmpty())<p class="aside">Has begun no work.</p>@endif
            @for(var attempts : page.attempts())
                <p>
                    <a class="figure" href="${f.why(Figure.spell(sheet.id(), attempts.spell()))}"><b>${attempts.name()}</b>:
                        ${Phrase.count(attempts.failures(), "failed attempt")}, ${Phrase.signed(attempts.bonus())} to the next</a>
                    @if(attempts.barred())<span class="tag red">barred</span>@endif
                </p>
            @endfor
            <ul class="items">@for(var project : page.projects().shown())@template.parts.project(f, project)@endfor</ul>
            @template.parts.older(f, page.projects())
            @if(f.research().isPresent())<p class="links"><a href="${f.url("/planner?caster=" + id)}">Plan research</a></p>@endif
        </section>
        @template.parts.things(f, page.holdings())
    </div>
</div>
