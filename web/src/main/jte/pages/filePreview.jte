@param String summary
<div class="preview" role="status">
    <p><b>This would be recorded, as one entry that can be undone:</b></p>
    <p>${summary}</p>
    <p class="actions"><button class="primary" name="intent" value="apply">Apply it</button></p>
</div>
