@param String words
@param String code
<div class="preview" role="status">
    <p>${words}</p>
    @if(code != null)<p><code>${code}</code></p>@endif
    <button type="button" class="dismiss" aria-label="Dismiss">×</button>
</div>
