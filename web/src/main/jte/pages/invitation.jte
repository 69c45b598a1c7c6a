@import org.ledgerdemain.web.pages.settings.QrCode
@param String name
@param String link
@param QrCode code
@param boolean local
<div class="preview" role="status" data-shown-once>
    <p><b>For <bdi>${name}</bdi>.</b> It is shown this once.</p>
    <svg class="qr" viewBox="0 0 ${code.size()} ${code.size()}" role="img" aria-label="The link as a QR code"><path d="${code.path()}"></path></svg>
    <p><code class="invitation">${link}</code></p>
    <p><button type="button" data-copies>Copy the link</button></p>
    @if(local)<p class="red">This link works only on this machine. For phones, start the ledger with <code>--host 0.0.0.0</code>.</p>@endif
    <button type="button" class="dismiss" data-dismisses aria-label="Dismiss">×</button>
</div>
