@import gg.jte.Content
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param String id
@param String to
@param FormData values = org.ledgerdemain.web.forms.FormData.NOTHING
@param boolean stay = true
@param String css = "inline"
@param Content content
<%-- A form that goes through the outbox, and the slot in which its refusal appears. The slot outlasts a redrawing of the page. --%>
<form id="form-${id}" class="${css}" method="post" action="${f.url(to)}" data-slot="slot-${id}">
    @template.parts.hidden(FormData.of("once", f.once(), "stay", stay, "back", values.orNull("back") == null && stay ? f.here() : null))
    @template.parts.hidden(values)
    ${content}
</form>
<div id="slot-${id}" class="slot" hx-preserve="true"></div>
