@param String id
@param String intent
@param String label
<button type="button" id="${id}" class="quiet" name="intent" value="${intent}" hx-post="" hx-target="#editor" hx-select="#editor" hx-swap="outerHTML">
    ${label}
</button>
