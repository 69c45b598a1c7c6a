@import java.util.List
@import org.ledgerdemain.domain.casters.Contact
@import org.ledgerdemain.projections.money.Debts
@import org.ledgerdemain.web.pages.Frame
@import org.ledgerdemain.web.pages.Recent
@import org.ledgerdemain.web.pages.casters.Arrears
@param Frame f
@param Recent<Debts.DebtView> debts
@param Debts.DebtTotals totals
@param List<Contact> contacts
@param String moreContacts
@template.parts.frame(f = f, title = "Who owes whom", tab = "Debts", content = @`
    <div class="narrow">
        <h1>Who owes whom</h1>
        @if(f.plays())
            <div class="bar toolbar">
                <a class="button primary" href="${f.form("Borrow")}">Borrow money</a>
                <a class="button" href="${f.form("TransferMoney")}">Pay someone</a>
                @if(f.directs())<a href="${f.form("AddContact")}">Add a guild, a temple or another contact</a>@endif
            </div>
        @endif
        @if(totals.open() == 0)
            <p class="empty">Nobody owes anything. A loan or an unpaid fee will show here.</p>
        @else
            @for(var arrears : Arrears.among(debts.open(), f.overview().day()))
                @if(f.runs(arrears.debtor()))
                    <div class="notice" data-about="${f.words(arrears.debtor())}">
                        <p>
                            @template.parts.who(f, arrears.debtor()) has ${arrears.debts().size()} debts to @template.parts.who(f, arrears.creditor())
                            that are due, ${f.money(arrears.total())} in all.
                        </p>
                        @template.parts.tap(f = f, id = "arrears-" + arrears.debts().get(0).id().value(), command = "RepayDebt",
                            values = arrears.repayments(), label = "Repay them all")
                    </div>
                @endif
            @endfor
            <ul class="items">@for(var debt : debts.open())@template.parts.debt(f, debt)@endfor</ul>
            <p class="head total"><span>Owed in all</span><span>${f.money(totals.outstanding())}</span></p>
        @endif
        @if(!debts.closed().isEmpty())
            <h2>Settled</h2>
            <ul class="items">@for(var debt : debts.closed())@template.parts.debt(f, debt)@endfor</ul>
            @endif
        @template.parts.older(f, debts)
        @if(!contacts.isEmpty())
            <h2>Contacts</h2>
            <ul class="items">
                @for(var contact : contacts)
                    <li class="item head">
                        <b><bdi>${contact.name()}</bdi></b>
                        @if(f.directs())
                            <p class="links">
                                <a href="${f.form("AddMember", "member", contact.id(), "name", contact.name())}">Make a member</a>
                                <a href="${f.form("AddFund", "fund", contact.id(), "name", contact.name())}">Make a fund</a>
                            </p>
                        @endif
                    </li>
                @endfor
            </ul>
            @if(moreContacts != null)<p><a href="${moreContacts}">More contacts</a></p>@endif
        @endif
    </div>
`)
