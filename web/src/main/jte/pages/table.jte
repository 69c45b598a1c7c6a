@import org.ledgerdemain.domain.joining.JoiningCommand
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.TableScreen
@param Frame f
@param TableScreen screen
!{var joining = f.game().commandOfKind(JoiningCommand.class).orElse(null);}
@template.parts.frame(f = f, title = "The table", tab = "Table", content = @`
    <h1 class="unseen">The table</h1>
    @if(f.directs() && !screen.cards().isEmpty())
        <div class="bar toolbar">
            @template.parts.tap(f = f, id = "dawn", command = "BeginMorning", label = "Dawn for the party", css = "primary")
            @for(var action : screen.toolbar())
                @template.parts.post(f = f, id = action.id(), to = "/do", content = @`@template.parts.button(f = f, action = action, disabled = !action.isPossible())`)
            @endfor
            @template.parts.tap(f = f, id = "travel", command = screen.anyoneAway() ? "ComeBack" : "GoAdventuring", label = screen.anyoneAway()
                    ? "Come back" : "Set out")
            @if(f.overview().session() == null)
                <a class="button" href="${f.form("OpenSession")}">Open a game session</a>
            @else
                @template.parts.tap(f = f, id = "close", command = "CloseSession", label = "Close the game session")
            @endif
            <a href="${f.form("AdvanceClock")}">Let time pass</a>
        </div>
    @endif
    @for(var asked : screen.proposals())@template.parts.proposal(f, asked)@endfor
    @if(f.overview().round() != null)@template.parts.fight(f, screen.inAFight())@endif
    @if(screen.cards().isEmpty())
        <div class="empty">
            <p>Nobody is at the table yet.@if(!f.isGm()) Your GM adds the casters.@endif</p>
            @if(f.directs())
                <p class="bar">
                    <a class="button primary" href="${f.form("AddCaster")}">Add a caster</a>
                    @if(joining != null)<a class="button" href="${f.form(joining)}">Enter a caster mid-campaign</a>@endif
                </p>
            @endif
        </div>
    @endif
    <div class="cards">
        @for(var card : screen.cards())@template.parts.card(f, card)@endfor
    </div>
    @if(!screen.others().isEmpty())
        <p class="links">
            Not at the table:
            @for(var sheet : screen.others())<a href="${f.sheet(sheet.id())}"><bdi>${sheet.name()}</bdi></a>@endfor
        </p>
    @endif
    @if(f.directs() && !screen.cards().isEmpty())
        <p class="links">
            <a href="${f.form("AddCaster")}">Add a caster</a>
            <a href="${f.form("AddCaster", "npc", true)}">Add an NPC</a>
            @if(joining != null)<a href="${f.form(joining)}">Enter a caster mid-campaign</a>@endif
            <a href="${f.url("/keys")}">Invite the players</a>
            <a href="${f.url("/sheets")}">Print the sheets</a>
        </p>
    @endif
`)
