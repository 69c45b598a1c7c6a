@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.scrolls.StudyEvent
@import org.ledgerdemain.projections.casters.AtHand
@import org.ledgerdemain.web.forms.Labels
@import org.ledgerdemain.web.forms.Typed
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.Card
@param Frame f
@param Card card
@param AtHand.SpellAtHand held
!{var id = card.sheet().id().value();}
<div class="held">
    <p>Holds <strong>${held.spell().name()}</strong>@if(held.whyNot() != null)<small>${held.whyNot().detail()}</small>@endif</p>
    @if(f.runs(card.sheet().id()))
        <div class="bar" data-spends="${card.pipsOf(held.spell().order())}">
            @template.parts.tap(f = f, id = "release-" + id, command = "CastSpell", values = Typed.of("caster", id, "spell", held.spell().spell()),
                    label = "Cast it", css = held.castable() ? "primary" : null)
        </div>
        <details id="break-${id}">
            <summary>Break concentration</summary>
            @template.parts.post(f = f, id = "break-" + id, to = "/do/BreakConcentration", values = Typed.of("caster", id), css = "chips", content = @`
                @for(var cause : StudyEvent.Distraction.values())
                    <button class="chip" name="cause" value="${Phrase.code(cause)}">${Labels.spaced(Phrase.code(cause))}</button>
                @endfor
            `)
        </details>
    @endif
</div>
