@import org.ledgerdemain.application.proposals.ProposalStatus
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.TableScreen
@param Frame f
@param TableScreen.Asked asked
@param boolean answersAbove
!{var proposal = asked.proposal();}
!{var id = proposal.id();}
!{var to = "/proposals/" + id;}
!{var waits = proposal.status() == ProposalStatus.WAITING;}
<section class="proposal" id="proposal-${id}" aria-label="A proposal from ${proposal.by()}" data-about="${proposal.by()}'s proposal">
    <p>
        <b>@if(f.isGm())<bdi>${proposal.by()}</bdi> asks@else${asked.standing()}@endif</b>
        @if(asked.isSecret())<span class="tag secret">to be kept secret</span>@endif
        @if(proposal.reason() != null)<q dir="auto">${proposal.reason()}</q>@endif
    </p>
    <p>${proposal.summary()}</p>
    @for(var note : asked.notes())<p class="note" dir="auto">${note}</p>@endfor
    @if(proposal.objection() != null)<p class="red">The rules would now refuse it. ${proposal.objection()}</p>@endif
    <details id="typed-${id}" open="${proposal.objection() != null}">
        <summary>As it was asked</summary>
        @for(var command : asked.commands())<p class="aside">${command.label().text()}. ${command.inWords()}</p>@endfor
    </details>
    <div class="bar">
        @if(f.isGm())
            @template.parts.post(f = f, id = "approve-" + id, to = to + "/approve", content = @`<button class="primary">Approve</button>`)
            <a class="button" href="${f.url(to + "/terms")}">Other terms</a>
            @template.parts.post(f = f, id = "decline-" + id, to = to + "/decline",  content = @`
                <input id="reason-${id}" name="reason" dir="auto" autocomplete="off" hx-preserve="true" placeholder="Why not?" aria-label="Why not?">
                <button>Decline</button>
            `)
        @else
            !{var way = waits ? "withdraw" : "clear";}
            !{var label = waits ? "Withdraw" : answersAbove ? "Clear this and those above" : "Clear";}
            @template.parts.post(f = f, id = way + "-" + id, to = to + "/" + way, content = @`<button>${label}</button>`)
        @endif
    </div>
</section>
