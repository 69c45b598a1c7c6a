@import org.ledgerdemain.projections.downtime.ReceiptView
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param ReceiptView receipt
<div class="receipt">
    @template.parts.terms("Price, in " + f.overview().coin(), receipt.price(), false)
    @template.parts.terms("Time, in hours", receipt.time(), false)
    @if(!receipt.roll().isEmpty())@template.parts.terms("The roll", receipt.roll(), true)@endif
</div>
