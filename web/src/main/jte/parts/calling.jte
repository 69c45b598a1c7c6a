@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.domain.casters.Life
@import org.ledgerdemain.projections.casters.Sheet
@param Sheet sheet
<span>${sheet.level() == 0 ? "A" : "Level " + sheet.level()} ${sheet.casterClass()}${sheet.title() == null ? "" : ", " + sheet.title()}</span>
@if(sheet.npc())<span class="tag">NPC</span>@endif
@if(sheet.hidden())<span class="tag secret">hidden from players</span>@endif
@if(sheet.life() != Life.ALIVE)<span class="tag red">${Phrase.code(sheet.life())}</span>@endif
@if(sheet.adventuring() && sheet.life() == Life.ALIVE)<span class="tag">adventuring</span>@endif
