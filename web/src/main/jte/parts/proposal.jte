@import org.ledgerdemain.application.proposals.ProposalStatus
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.TableScreen
@param Frame f
@param TableScreen.Asked asked
!{var proposal = asked.proposal();}
!{var declined = proposal.status() == ProposalStatus.DECLINED;}
!{var way = f.isGm() ? "decline" : declined ? "clear" : "withdraw";}
<section class="proposal" aria-label="A proposal from ${proposal.by().name()}" data-about="${proposal.by().name()}'s proposal">
    <p>
        <b>@if(f.isGm())<bdi>${proposal.by().name()}</bdi> asks@elseif(declined)The GM declined@else Waiting for the GM@endif</b>
        @if(proposal.reason() != null)<q dir="auto">${proposal.reason()}</q>@endif
    </p>
    @if(asked.outcome().isEmpty())
        @for(var command : asked.commands())<p>${command.label().text()}. <small>${command.inWords()}</small></p>@endfor
    @else
        <p>${asked.outcome()}</p>
        <details id="typed-${proposal.id()}">
            <summary>As they typed it</summary>
            @for(var command : asked.commands())<p class="aside">${command.label().text()}. ${command.inWords()}</p>@endfor
        </details>
    @endif
    <div class="bar">
        @if(f.isGm())
            @template.parts.post(f = f, id = "approve-" + proposal.id(), to = "/proposals/" + proposal.id() + "/approve",
                    content = @`<button class="primary">Approve</button>`)
        @endif
        @template.parts.post(f = f, id = way + "-" + proposal.id(), to = "/proposals/" + proposal.id() + "/" + way,
                content = @`<button>${Wording.spaced(way)}</button>`)
    </div>
</section>
