@import org.ledgerdemain.web.pages.RefusalNotice
@param RefusalNotice refused
<div class="refusal" role="alert">
    @template.parts.problem(refused.problem())
    @if(refused.loan() != null)<p><a href="${refused.loan()}">Borrow the money</a></p>@endif
    @if(refused.again() != null)
        <form class="inline" method="post" action="${refused.again()}" hx-post="${refused.again()}" hx-target="closest .slot">
            @template.parts.hidden(refused.typed())
            <input id="override-reason" name="override" required aria-label="Reason for the override" placeholder="Your reason" autocomplete="off">
            <button>Override</button>
        </form>
    @endif
    <button type="button" class="dismiss" aria-label="Dismiss">×</button>
</div>
