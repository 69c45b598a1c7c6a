@import org.ledgerdemain.web.forms.Typed
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param String research
@template.parts.post(f = f, id = "roll-" + research, to = "/do/RollAttempt", values = Typed.of("research", research), content = @`
    <input id="roll-${research}" class="die" name="roll" inputmode="numeric" autocomplete="off" aria-label="The die as it fell, or blank to have it rolled"
           placeholder="die" hx-preserve="true">
    <button id="rolling-${research}" class="primary">Roll</button>
    <small>Type the die, or leave it to the ledger.</small>
`)
