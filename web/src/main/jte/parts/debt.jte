@import java.sql.Statement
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
            <b><bdi>${debt.debtorName()}</bdi></b> ${open ? "owes" : "owed"} <b><bdi>${debt.creditorName()}</bdi></b>
            @if(debt.overdue())<span class="tag red">overdue</span>@elseif(!open)<span class="tag">settled</span>@endif
        </p>
        <a class="figure" href="${f.why(Figure.of(debt.id()))}">${f.money(debt.outstanding().value())}</a>
    </div>
    <p class="aside">
        ${Wording.spaced(Phrase.code(debt.origin()))} of ${f.money(debt.amount().value())}.
        @if(debt.interest() != null)${debt.interest().percent()}% every ${Phrase.count(debt.interest().everyDays(), "day")}.@endif
        @if(debt.dueDay() != null)Due: ${f.date(debt.dueDay())}.@endif
    </p>
    @if(open)
        <p class="links">
            @if(f.runs(debt.debtor()))<a href="${f.form("RepayDebt", "debt", id, "amount", debt.outstanding().value())}">Repay</a>@endif
            @if(f.runs(debt.creditor()))<a href="${f.form("ForgiveDebt", "debt", id)}">Forgive</a>@endif
        </p>
    @endif
    <details id="statement-${id}"><summary>Statement</summary>@template.parts.lines(f, debt.history())</details>
</li>
