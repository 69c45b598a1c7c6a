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
        ${standing.level() == 0 ? "" : "level " + standing.level() + ", "}${f.money(standing.purse())}${standing.spells().isEmpty()
            ? "" : ", " + Phrase.count(standing.spells().size(), "spell")}${standing.owes() > 0 ? ", owes " + f.money(standing.owes()) : ""}
    @endif
</td>
