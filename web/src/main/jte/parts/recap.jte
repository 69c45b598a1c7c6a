@import org.ledgerdemain.projections.audit.Comparison
@import org.ledgerdemain.projections.audit.Difference
@import org.ledgerdemain.projections.changes.Change
@import org.ledgerdemain.web.pages.Frame
@param Frame f
@param Comparison recap
@param String before = "Before"
@param String after = "After"
<table class="ledger recap">
    <thead><tr><th>Who</th><th>${before}</th><th>${after}</th><th>Difference</th></tr></thead>
    <tbody>
    @for(var caster : recap.casters())
        <tr>
            <th scope="row">
                    <bdi>${caster.name()}</bdi>
                    @if(caster.hidden())<span class="tag secret">hidden</span>@endif
                </th>
            @template.parts.standing(f, caster.before(), before)
            @template.parts.standing(f, caster.after(), after)
            <td data-label="Difference">
                @if(caster.difference().words().isEmpty())none@else<mark>${String.join("; ", caster.difference().words())}</mark>@endif
            </td>
        </tr>
    @endfor
    </tbody>
</table>
@if(!recap.changes().isEmpty())<p>Besides: <mark>${String.join("; ", Change.summary(recap.changes()))}</mark></p>@endif
