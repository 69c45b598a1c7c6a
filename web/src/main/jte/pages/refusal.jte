@import org.ledgerdemain.web.pages.RefusalNotice
@param RefusalNotice refused
<div class="refusal" role="alert">
    @template.parts.problem(refused.problem())
    @if(refused.loan() != null)<p><a href="${refused.loan()}">Borrow the money</a></p>@endif
    @if(refused.again() != null)
        <form class="inline" method="post" action="${refused.again()}" data-slot>
            @template.parts.hidden(refused.typed())
            @if(refused.isLate())
                <button>Record it today</button>
                <button type="button" data-dismisses>Drop it</button>
            @else
                <input name="override" required aria-label="Reason for the override" placeholder="Your reason" autocomplete="off">
                <button>Override</button>
            @endif
        </form>
    @endif
    <button type="button" class="dismiss" data-dismisses aria-label="Dismiss">×</button>
</div>
