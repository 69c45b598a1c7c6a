@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.casters.Life
@import org.ledgerdemain.domain.casters.PurseHolder
@import org.ledgerdemain.projections.money.Purses.PurseView
@param PurseView holder
@param boolean inFull = true
<span>${holder.kind() == PurseHolder.Kind.FUND ? "Fund" : "Member of the party"}</span>
@if(holder.hidden())<span class="tag secret">hidden from players</span>@endif
@if(holder.life() != Life.ALIVE)<span class="tag red">${Phrase.code(holder.life())}</span>@endif
@if(inFull && holder.adventuring() && holder.life() == Life.ALIVE)<span class="tag">adventuring</span>@endif
