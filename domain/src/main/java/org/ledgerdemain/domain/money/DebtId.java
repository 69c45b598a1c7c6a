package org.ledgerdemain.domain.money;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.casters.CasterId;

/** The id of a debt. */
@Scalar
public record DebtId(String value) implements Id {

    public DebtId {
        Ids.check(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return Debt.ALL.has(campaign, this);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return Debt.ALL.find(campaign, this).stream()
                .flatMap(debt -> Stream.of(debt.debtor(), debt.creditor()))
                .flatMap(party -> party.concerns(campaign));
    }

    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return Debt.ALL.find(campaign, this).stream().flatMap(debt -> Stream.of(debt.debtor(), debt.creditor()));
    }

    @Internal
    @Override
    public Stream<CasterId> binds(Campaign campaign) {
        return concerns(campaign);
    }
}
