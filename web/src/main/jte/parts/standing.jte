@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.projections.audit.Standing
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Standing standing
@param String label
<td data-label="${label}">
    @if(standing == null)
        not in play
    @else
        level ${standing.level()}, ${f.money(standing.purse())},
        ${Phrase.count(standing.spells().size(), "spell")}${standing.owes() > 0 ? ", owes " + f.money(standing.owes()) : ""}
    @endif
</td>
