package org.ledgerdemain.domain.casters;

import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.RefusalType;

/** C14: a caster or a member. Both go adventuring, die, and can be run by a player. */
public sealed interface Person extends PurseHolder permits Caster, Member {
    @Internal
    RefusalType ONLY_A_PURSE = RefusalType.impossible("only-a-fund", "C14", "A fund is only a purse");

    boolean adventuring();

    /** A member has no scores in the ledger, and counts as average. */
    default int dexterity() {
        return this instanceof Caster caster ? caster.scores().dexterity() : Scores.AVERAGE.dexterity();
    }

    static Optional<Person> find(Campaign campaign, CasterId id) {
        return Caster.ALL.find(campaign, id).<Person>map(caster -> caster).or(() -> Member.ALL.find(campaign, id));
    }

    static Stream<Person> all(Campaign campaign) {
        return Stream.concat(Caster.ALL.all(campaign).stream(), Member.ALL.all(campaign).stream());
    }

    /** The living who are no NPCs. */
    static Stream<Person> party(Campaign campaign) {
        return all(campaign).filter(person -> person.isAlive() && !person.npc());
    }

    static Person named(Decision decision, CasterId id) {
        if (PurseHolder.named(decision, id) instanceof Person person) {
            return person;
        }
        throw decision.refuse(
                ONLY_A_PURSE, "{} is a fund, which only holds money and things. Name a caster or a member.", id);
    }

    static Person acting(Decision decision, CasterId id) {
        return named(decision, PurseHolder.acting(decision, id).id());
    }
}
