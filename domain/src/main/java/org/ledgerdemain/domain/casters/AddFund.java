package org.ledgerdemain.domain.casters;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;

/** C14: Makes a purse that is no person's, such as the party's chest. With the id of a contact, that contact becomes one and keeps their debts. */
@Named("AddFund")
public record AddFund(
        @Nullable CasterId fund, String name, @Nullable Coins purse) implements CasterCommand, MakingCommand {
    public AddFund {
        Check.label("name", name);
        Check.purse(purse);
    }

    @Override
    public void decide(Decision decision) {
        CasterId id = Contact.claimOrConvert(decision, fund);
        decision.emit(new CasterEvent.FundAdded(id, name));
        Purse.open(decision, id, purse);
    }

    @Override
    public @Nullable Id madeId() {
        return fund;
    }

    @Override
    public String idHint() {
        return Ids.slug(name, "fund");
    }

    @Override
    public AddFund withId(String id) {
        return new AddFund(new CasterId(id), name, purse);
    }

    @Override
    public boolean isNamed() {
        return true;
    }
}
