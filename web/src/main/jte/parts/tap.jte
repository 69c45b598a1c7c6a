@import org.ledgerdemain.web.forms.Typed
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param String id
@param String command
@param Typed values = org.ledgerdemain.web.forms.Typed.NOTHING
@param String label
@param String css = null
@template.parts.post(f = f, id = id, to = "/do/" + command, values = values, content = @`<button id="${id}" class="${css}">${label}</button>`)
