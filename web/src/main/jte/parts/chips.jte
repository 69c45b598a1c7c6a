@import org.ledgerdemain.web.pages.table.Card
@param String caster
@param Card.Line line
@param String verb
<%-- With no verb, the reader may only look. --%>
<div class="chips">
    @for(var placed : verb == null ? line.ready() : line.placed())
        !{var spell = placed.spell();}
        @if(verb != null)
            <button class="chip" id="cast-${caster}-${spell.spell().value()}" name="spell" value="${spell.spell().value()}"
                    aria-label="${verb} ${spell.name()}" title="${spell.description()}" disabled="${!line.ready().contains(placed)}">${spell.name()}</button>
        @else
            <span class="word">${spell.name()}</span>
        @endif
    @endfor
</div>
