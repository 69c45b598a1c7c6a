@import org.ledgerdemain.web.problems.Problem
@param Problem problem
<p>
    <strong>${problem.title()}</strong>@if(problem.rule() != null) <span class="rule">Rule ${problem.rule()}</span>@endif
</p>
@if(problem.mistakes() == null)
    <p class="detail">${problem.detail()}</p>
@else
    <ul>
        @for(var mistake : problem.mistakes())
            <li>Line ${mistake.line()}: ${mistake.field()} ${mistake.problem()}.</li>
        @endfor
    </ul>
    <p>Nothing was applied. Mend the file, and choose it again.</p>
@endif
