@import org.ledgerdemain.domain.casters.CasterId
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param CasterId whose
@param boolean inTheParty
<%-- A GM's own page has secrets, so the GM prints the player's. --%>
@if(f.isGm() && inTheParty && f.asOf().isEmpty())
    <a href="${f.url("/sheets?caster=" + whose.value())}">Print</a>
@else
    <button type="button" class="quiet" data-print>Print</button>
@endif
