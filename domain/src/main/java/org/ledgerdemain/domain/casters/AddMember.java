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

/** C14: Makes a member of the party who casts no spells. With the id of a contact, that contact becomes one and keeps their debts. */
@Named("AddMember")
public record AddMember(
        @Nullable CasterId member, String name, @Nullable Coins purse) implements CasterCommand, MakingCommand {
    public AddMember {
        Check.label("name", name);
        Check.purse(purse);
    }

    @Override
    public void decide(Decision decision) {
        CasterId id = Contact.claimOrConvert(decision, member);
        decision.emit(new CasterEvent.MemberAdded(id, name));
        Purse.open(decision, id, purse);
    }

    @Override
    public @Nullable Id madeId() {
        return member;
    }

    @Override
    public String idHint() {
        return Ids.slug(name, "member");
    }

    @Override
    public AddMember withId(String id) {
        return new AddMember(new CasterId(id), name, purse);
    }

    @Override
    public boolean isNamed() {
        return true;
    }
}
