@import java.util.List
@import org.ledgerdemain.web.forms.FormData
@param List<String> warnings
@param String again
@param FormData typed
<div class="refusal" role="alert">
    <p><strong>Not recorded yet</strong></p>
    @for(var warning : warnings)<p>${warning}</p>@endfor
    <form class="inline" method="post" action="${again}" data-slot>
        @template.parts.hidden(typed)
        <button>Record it anyway</button>
    </form>
    <button type="button" class="dismiss" data-dismisses aria-label="Dismiss">×</button>
</div>
