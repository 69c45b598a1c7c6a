@import java.util.List
@import org.ledgerdemain.domain.Phrase
@import org.ledgerdemain.projections.downtime.ReceiptView
@param String title
@param List<ReceiptView.ReceiptLine> terms
@param boolean signed
!{var total = terms.stream().mapToLong(ReceiptView.ReceiptLine::value).sum();}
<table class="terms">
    <caption>${title}</caption>
    <tbody>
    @for(var term : terms)
        <tr>
            <th scope="row"><span class="rule">${term.rule()}</span> ${term.words()}</th>
            <td class="num">${signed ? Phrase.signed(term.value()) : Phrase.number(term.value())}</td>
        </tr>
    @endfor
    </tbody>
    <tfoot><tr><th scope="row">In all</th><td class="num">${signed ? Phrase.signed(total) : Phrase.number(total)}</td></tr></tfoot>
</table>
