@import org.ledgerdemain.projections.secrecy.Secrecy
@param Secrecy secrecy
@if(secrecy != null)<span class="tag secret">${secrecy.inWords()}</span>@endif
