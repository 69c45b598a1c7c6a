@import org.ledgerdemain.domain.research.Odds
@param Odds odds
<svg class="odds" role="img" aria-label="${odds.success()}% success, ${odds.failure()}% failure, ${odds.barred()}% barred">
    <rect class="failure" width="100%" height="100%"></rect>
    <rect class="success" width="${odds.success()}%" height="100%"></rect>
    <rect class="barred" x="${100 - odds.barred()}%" width="${odds.barred()}%" height="100%"></rect>
</svg>
