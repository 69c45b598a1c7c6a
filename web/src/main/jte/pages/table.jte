@import org.ledgerdemain.domain.joining.JoiningCommand
@import org.ledgerdemain.web.forms.FormData
@import org.ledgerdemain.web.pages.Few
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.TableScreen
@param Frame f
@param TableScreen screen
!{var joining = f.game().commandOfKind(JoiningCommand.class).orElse(null);}
!{var controls = screen.controls();}
<%-- The strip says what these two moves would end, so neither asks again. --%>
!{var warned = FormData.of("warned", true);}
@template.parts.frame(f = f, title = "The table", tab = "Table", content = @`
    <h1 class="unseen">The table</h1>
    @if(controls != null && !screen.isEmpty())
        <div class="bar toolbar">
            @template.parts.post(f = f, id = "turn", to = "/do", values = warned, content = @`@template.parts.button(f, controls.turn(), "primary")`)
            @template.parts.tap(f = f, id = "dawn", command = "BeginMorning", values = warned, label = "Dawn for the party")
            @template.parts.post(f = f, id = "fight", to = "/do",
                content = @`@template.parts.button(f = f, action = controls.fight(), disabled = !controls.fight().isPossible())`)
            <a class="button" href="${f.form("SplitTreasure")}">Split a treasure</a>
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
    @for(var asked : Few.first(screen.proposals(), 12))@template.parts.proposal(f, asked, screen.hasAnswersBefore(asked))@endfor
    @template.parts.more(screen.proposals().size() - 12)
    @if(f.overview().round() != null)@template.parts.fight(f, controls)@endif
    !{var waits = !screen.due().isEmpty() || !screen.held().isEmpty();}
    @if(waits && f.overview().round() == null)@template.parts.attention(f, screen.due(), screen.held())@endif
    @if(!screen.strip().isEmpty())@template.parts.strip(f, screen.strip(), controls)@endif
    @if(screen.isEmpty())
        <div class="empty">
            <p>Nobody is at the table yet.@if(!f.isGm()) Your GM adds the casters.@endif</p>
            @if(f.directs())
                <p class="bar">
                    <a class="button primary" href="${f.form("AddCaster")}">Add a caster</a>
                    <a class="button" href="${f.form("AddMember")}">Add a fighter or thief</a>
                    @if(joining != null)<a class="button" href="${f.form(joining)}">Enter a caster mid-campaign</a>@endif
                </p>
            @endif
        </div>
    @endif
    <div class="${f.reader().casters().isEmpty() ? "seats" : "seats played"}">
        <div class="cards own">
            @for(var view : screen.cards())@if(view.own())@template.parts.card(f, view, screen.payees())@endif@endfor
            @for(var card : screen.members())
                @if(f.reader().casters().contains(card.member().id()))@template.parts.member(f, card.member(), screen, card.kit())@endif
            @endfor
        </div>
        @if(!screen.foes().isEmpty())
            <section class="cards foes" aria-label="Foes and other NPCs">
                @for(var view : screen.foes())@template.parts.card(f, view, screen.payees())@endfor
            </section>
        @endif
        <div class="cards party">
            @for(var view : screen.cards())@if(!view.own() && !view.card().sheet().npc())@template.parts.card(f, view, screen.payees())@endif@endfor
            @for(var card : screen.members())
                @if(!f.reader().casters().contains(card.member().id()))@template.parts.member(f, card.member(), screen, card.kit())@endif
            @endfor
            @for(var fund : screen.funds())@template.parts.member(f, fund, screen)@endfor
        </div>
    </div>
    @if(waits && f.overview().round() != null)@template.parts.attention(f, screen.due(), screen.held())@endif
    @if(!screen.others().isEmpty())
        <p class="links">
            Not at the table:
            @for(var sheet : Few.last(screen.others(), 40))<a href="${f.sheet(sheet.id())}"><bdi>${sheet.name()}</bdi></a>@endfor
            @if(screen.others().size() > 40)<a href="${f.url("/people" + f.asOf())}">Everyone</a>@endif
        </p>
    @endif
    @if(f.directs() && !screen.isEmpty())
        <p class="links">
            <a href="${f.form("AddCaster")}">Add a caster</a>
            <a href="${f.form("AddMember")}">Add a fighter or thief</a>
            <a href="${f.form("AddFund")}">Add a fund</a>
            <a href="${f.form("AddCaster", "npc", true)}">Add an NPC</a>
            <a href="${f.form("PlaceItem")}">Place a magic item</a>
            @if(joining != null)<a href="${f.form(joining)}">Enter a caster mid-campaign</a>@endif
            <a href="${f.form("RecordNote")}">Make a note</a>
            <a href="${f.url("/keys")}">Invite the players</a>
            <a href="${f.url("/sheets")}">Print the sheets</a>
        </p>
    @endif
`)
