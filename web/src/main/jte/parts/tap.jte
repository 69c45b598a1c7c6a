@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param String id
@param String command
@param FormData values = org.ledgerdemain.web.forms.FormData.NOTHING
@param String label
@param String css = null
@param String form = "inline"
@template.parts.post(f = f, id = id, to = "/do/" + command, values = values, css = form, content = @`<button id="${id}" class="${css}">${label}</button>`)
