@import org.ledgerdemain.web.forms.Typed
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.Card
@param Frame f
@param Card card
!{var id = card.sheet().id().value();}
!{var fighting = f.overview().round() != null;}
@if(!card.atHand().scrolls().isEmpty())
    @template.parts.post(f = f, id = "scroll-" + id, to = "/do/CastFromScroll", values = Typed.of("caster", id), css = "line", content = @`
        <span class="order">Scrolls</span>
        <div class="chips">
            @for(var scroll : card.atHand().scrolls())
                <button class="chip" name="scroll" value="${scroll.value()}">Use ${f.words(scroll)}</button>
            @endfor
        </div>
    `)
@endif
@if(!card.holdable().isEmpty())
    <details id="hold-${id}">
        <summary>Prepare and hold</summary>
        @template.parts.post(f = f, id = "hold-" + id, to = "/do/PrepareSpell", values = Typed.of("caster", id), css = "chips", content = @`
            @for(var ready : card.holdable())
                <button class="chip" name="spell" value="${ready.spell().spell().value()}" aria-label="Prepare ${ready.spell().name()}">
                    ${ready.spell().name()}
                </button>
            @endfor
        `)
    </details>
@endif
@if(!card.reversible().isEmpty())
    <details id="reverse-${id}">
        <summary>${fighting ? "Prepare" : "Cast"} in reverse</summary>
        @template.parts.post(f = f, id = "reverse-" + id, to = fighting ? "/do/PrepareSpell" : "/do/CastSpell", css = "chips",
                values = Typed.of("caster", id, "reversed", true, "prepare", f.has("PrepareSpell")), content = @`
            @for(var spell : card.reversible())
                <button class="chip" name="spell" value="${spell.spell().value()}" aria-label="Reverse of ${spell.name()}"
                        data-spends="${fighting ? null : card.pipsOf(spell.order())}">${spell.name()}</button>
            @endfor
        `)
    </details>
@endif
