@import org.ledgerdemain.projections.money.Purses.PurseView
@import org.ledgerdemain.projections.table.Kit
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.table.TableScreen
@param Frame f
@param PurseView holder
@param TableScreen screen
@param Kit kit = null
<%-- The card of a member or, with no kit, of a fund. --%>
!{var id = holder.id().value();}
!{var own = f.reader().casters().stream().findFirst().orElse(null);}
!{gg.jte.Content body = @`
    @if(kit != null)
        @template.parts.kit(f = f, whose = holder.id(), kit = kit, payees = screen.payees())
    @elseif(f.directs())
        @template.parts.money(f, holder.id(), screen.payees())
    @elseif(f.plays())
        <p class="links">
            <a href="${f.form("TransferMoney", "from", own, "to", id)}">Pay in</a>
            <a href="${f.form("TransferMoney", "from", id, "to", own)}">Ask for money</a>
        </p>
    @endif
`;}
<article class="card" id="caster-${id}" aria-labelledby="name-${id}" data-about="${holder.name()}" data-colour="${f.marks().colourOf(holder.id())}">
    <header>
        @template.parts.cardHead(f, holder.id(), holder.name(), holder.purse())
        <p>
            @template.parts.standingTags(holder, !screen.isCrowded())
            @if(kit != null && kit.booked() != null)· busy with <a href="${f.url("/downtime") + f.asOf()}">${f.words(kit.booked())}</a>@endif
        </p>
    </header>
    @if(screen.isCrowded() && f.directs())
        <details class="unfolds" id="card-${id}" name="card">
            <summary><span class="order">${kit == null ? "Money" : "Items, light and money"}</span></summary>
            <div class="unfolded">${body}</div>
        </details>
        @if(kit != null)@template.parts.runningNames(f, kit)@endif
    @else
        ${body}
    @endif
</article>
