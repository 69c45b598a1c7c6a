@import gg.jte.Content
@param String id
@param String to
@param String label
@param String accept
@param String button
@param Content content = null
<%-- The file is the request's whole body, and the other fields go in its query. --%>
<form id="form-${id}" class="fields" action="${to}" data-upload="slot-${id}">
    <div class="field"><label for="${id}">${label}</label><input id="${id}" type="file" accept="${accept}" required></div>
    ${content}
    <p class="actions"><button>${button}</button></p>
    <div id="slot-${id}" class="slot"></div>
</form>
