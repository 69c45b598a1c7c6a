@import java.util.List
@import org.ledgerdemain.projections.casters.AtHand
@param String caster
@param List<AtHand.SpellAtHand> spells
@param String verb
<%-- With no verb, the reader may only look. --%>
<div class="chips">
    @for(var ready : spells)
        !{var spell = ready.spell();}
        @if(verb != null)
            <button class="chip" id="cast-${caster}-${spell.spell().value()}" name="spell" value="${spell.spell().value()}"
                    aria-label="${verb} ${spell.name()}" title="${spell.description()}">${spell.name()}</button>
        @else
            <span class="word">${spell.name()}</span>
        @endif
    @endfor
</div>
