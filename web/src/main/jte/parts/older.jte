@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.Recent
@param Frame f
@param Recent<?> list
@if(list.older() > 0)
    <p class="links"><a href="${f.here() + (f.here().contains("?") ? "&" : "?") + "all=true"}">Show ${Phrase.number(list.older())} older</a></p>
@endif
