@param String words
@param String code
<div class="preview" role="status" data-shown-once="${code != null}">
    <p>${words}</p>
    @if(code != null)<p><code>${code}</code></p>@endif
    <button type="button" class="dismiss" data-dismisses aria-label="Dismiss">×</button>
</div>
