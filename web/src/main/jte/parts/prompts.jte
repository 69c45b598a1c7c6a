@import org.ledgerdemain.web.forms.Typed
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.Card
@param Frame f
@param Card card
!{var sheet = card.sheet();}
!{var id = sheet.id().value();}
<%-- What the caster has to do next. --%>
@if(sheet.booked() != null)
    <p class="aside">Busy with <a href="${f.url("/downtime") + f.asOf()}">${f.words(sheet.booked())}</a></p>
@endif
@for(var roll : card.rolls())
    <div class="prompt">
        <p>${roll.words()}</p>
        @if(f.runs(sheet.id()))@template.parts.roll(f, roll.id())@endif
    </div>
@endfor
@if(f.runs(sheet.id()))
    @if(Boolean.FALSE.equals(sheet.studied()) && card.atHand().whyNotStudy() != null)
        <p class="prompt">
            Cannot study. ${card.atHand().whyNotStudy().detail()}
            <a href="${f.sheet(sheet.id())}#scrolls-${id}">See the scrolls</a>@if(f.isGm()), or <a href="${f.form("StudyScrolls", "caster", id)}">study anyway</a>@endif.
        </p>
    @elseif(Boolean.FALSE.equals(sheet.studied()))
        <div class="prompt bar">
            <p>Has not studied today.</p>
            @template.parts.tap(f = f, id = "study-" + id, command = "StudyScrolls", values = Typed.of("caster", id), label = "Study", css = "primary")
        </div>
    @endif
    @if(sheet.freePicks() != null && !sheet.freePicks().isEmpty() && !sheet.npc())
        <p class="prompt">
            <a href="${f.form("LearnFreeSpell", "caster", id)}">Pick a free spell</a> of ${f.overview().orderWord()} ${f.list(sheet.freePicks())}.
        </p>
    @endif
    @if(card.needsMemorizing())
        <p class="prompt">Nothing is memorized. <a href="${f.form("MemorizeSpells", "caster", id)}">Memorize spells</a> to cast them.</p>
    @endif
@endif
