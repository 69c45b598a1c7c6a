@param String summary
@param String digest
<div class="preview" role="status">
    <p><b>This would be recorded, as one entry that can be undone:</b></p>
    <p>${summary}</p>
    <input type="hidden" name="previewed" value="${digest}">
    <p class="actions"><button class="primary" name="intent" value="apply">Apply it</button></p>
</div>
