@import org.ledgerdemain.projections.money.Purses.PurseView
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.projections.table.Kit
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param PurseView holder
@param Kit kit = null
<%-- The card of a member or, with no kit, of a fund. --%>
!{var id = holder.id().value();}
<article class="card member" id="caster-${id}" aria-labelledby="name-${id}" data-about="${holder.name()}">
    <header>
        <h2 id="name-${id}"><a href="${f.sheet(holder.id())}"><bdi>${holder.name()}</bdi></a></h2>
        <a class="figure purse" href="${f.why(Figure.purse(holder.id()))}">${f.money(holder.purse().value())}</a>
        <p>@template.parts.standingTags(holder)</p>
    </header>
    @if(kit != null && kit.booked() != null)
        <p class="aside">Busy with <a href="${f.url("/downtime") + f.asOf()}">${f.words(kit.booked())}</a></p>
    @endif
    @if(kit != null)@template.parts.kit(f, holder.id(), kit)@endif
    @if(kit == null && f.plays())
        !{var own = f.reader().casters().stream().findFirst().orElse(null);}
        <p class="links">
            <a href="${f.form("TransferMoney", "from", own, "to", id)}">Pay in</a>
            <a href="${f.form("TransferMoney", "from", id, "to", own)}">${f.isGm() ? "Pay out" : "Ask for money"}</a>
            @if(f.directs())<a href="${f.form("SpendMoney", "caster", id)}">Spend</a> <a href="${f.form("ReceiveMoney", "caster", id)}">Receive</a>@endif
        </p>
    @elseif(f.runs(holder.id()))
        <p class="links">
            <a href="${f.form("SpendMoney", "caster", id)}">Spend</a>
            <a href="${f.form("ReceiveMoney", "caster", id)}">Receive</a>
        </p>
    @endif
</article>
