@import org.ledgerdemain.domain.downtime.Project
@import org.ledgerdemain.domain.downtime.ProjectId
@import org.ledgerdemain.web.forms.Typed
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param String research
!{var wins = f.game().system().winningRolls(Project.ALL.get(f.campaign(), new ProjectId(research))).orElse(null);}
@template.parts.post(f = f, id = "roll-" + research, to = "/do/RollAttempt", values = Typed.of("research", research), content = @`
    <input id="roll-${research}" class="die" name="roll" inputmode="numeric" autocomplete="off" aria-label="The die as it fell, or blank to have it rolled"
           placeholder="${wins == null ? "die" : "d" + wins.sides()}" hx-preserve="true">
    <button id="rolling-${research}" class="primary">Roll</button>
    <small>
        @if(wins != null)It succeeds on ${wins.least() == wins.most() ? "" : wins.least() + " to "}${wins.most()}.@endif
        Type the die, or leave it to the ledger.
    </small>
`)
