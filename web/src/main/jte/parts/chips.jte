@import org.ledgerdemain.domain.casters.CasterId
@import org.ledgerdemain.projections.table.Card
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param CasterId caster
@param Card.SpellLine line
<div class="chips">
    @if(f.runs(caster))
        @for(var action : line.placed())@template.parts.button(f, action, "chip", caster.value(), !line.ready().contains(action))@endfor
    @else
        @for(var action : line.placed())
            @if(action.spent())<s class="word">${action.text()}</s>@elseif(line.ready().contains(action))<span class="word">${action.text()}</span>@endif
        @endfor
    @endif
</div>
