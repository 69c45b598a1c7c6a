@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.projections.money.Debts
@import org.ledgerdemain.projections.story.Figure
@import org.ledgerdemain.projections.story.Wording
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Debts.DebtView debt
!{var id = debt.id().value();}
!{var open = !debt.outstanding().isZero();}
<li class="item">
    <div class="head">
        <p>
            @template.parts.who(f, debt.debtor()) ${open ? "owes" : "owed"} @template.parts.who(f, debt.creditor())
            @if(debt.overdue())<span class="tag red">overdue</span>@elseif(!open)<span class="tag">settled</span>@endif
        </p>
        <a class="figure" href="${f.why(Figure.of(debt.id()))}">${f.money(debt.outstanding().value())}</a>
    </div>
    <p class="aside">
        ${Wording.spaced(Phrase.code(debt.origin()))} of ${f.money(debt.amount().value())}@if(debt.reminder() != null) for ${f.words(debt.reminder())}@endif.
        @if(debt.interest() != null)${debt.interest().percent()}% every ${Phrase.count(debt.interest().everyDays(), "day")}.@endif
        @if(!debt.interestDue().isZero())Interest has come to ${f.money(debt.interestDue().value())}.@endif
        @if(debt.dueDay() != null)Due: ${f.date(debt.dueDay())}.@endif
    </p>
    <p class="links">
        @if(open && f.runs(debt.debtor()))<a href="${f.form("RepayDebt", "debt", id, "amount", debt.outstanding().value())}">Repay</a>@endif
        @if(open && f.runs(debt.creditor()))<a href="${f.form("ForgiveDebt", "debt", id)}">Forgive</a>@endif
        <a href="${f.why(Figure.of(debt.id()))}" data-opens>Statement</a>
    </p>
</li>
