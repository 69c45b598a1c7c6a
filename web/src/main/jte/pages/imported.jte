@import org.ledgerdemain.domain.Phrase
@param String path
@param int entries
<div class="preview" role="status">
    <p>Imported and verified, up to entry ${Phrase.number(entries)}. Keys and subscribers are not part of an export, so the players need new links.</p>
    <p class="links"><a href="${path}">Open the table</a> <a href="${path}/keys">Invite the players</a></p>
</div>
