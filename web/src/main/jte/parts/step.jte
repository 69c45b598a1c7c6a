@param String id
@param String label
@param String url
<a id="${id}" class="button" href="${url}" hx-get="${url}" hx-target="#moment" hx-select="#moment" hx-swap="outerHTML">${label}</a>
