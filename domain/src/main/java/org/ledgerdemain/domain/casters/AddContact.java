package org.ledgerdemain.domain.casters;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterEvent.ContactAdded;

/** Makes a contact (C4). */
@Named("AddContact")
public record AddContact(@Nullable PartyId contact, String name) implements CasterCommand, MakingCommand {

    public AddContact {
        Check.label("name", name);
    }

    @Override
    public void decide(Decision decision) {
        PartyId id = decision.claim(contact);
        Contact.requireRoom(decision);
        decision.emit(new ContactAdded(id, name));
    }

    @Override
    public @Nullable Id madeId() {
        return contact;
    }

    @Override
    public String idHint() {
        return Ids.slug(name, "contact");
    }

    @Override
    public AddContact withId(String id) {
        return new AddContact(new PartyId(id), name);
    }

    @Override
    public boolean isNamed() {
        return true;
    }
}
