package org.ledgerdemain.domain.casters;

import java.util.Optional;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Refusal;

/** C14: a caster, a member or a fund. All three have their purse, debts and things under a {@link CasterId}. */
public sealed interface PurseHolder permits Person, Fund {
    /** Which of the three it is. */
    enum Kind {
        CASTER,
        MEMBER,
        FUND
    }

    CasterId id();

    String name();

    Kind kind();

    /** A fund never dies. */
    default Life life() {
        return Life.ALIVE;
    }

    default boolean npc() {
        return false;
    }

    default boolean isAlive() {
        return life() == Life.ALIVE;
    }

    static Optional<PurseHolder> find(Campaign campaign, CasterId id) {
        return Person.find(campaign, id).<PurseHolder>map(person -> person).or(() -> Fund.ALL.find(campaign, id));
    }

    /** Casters, then members, then funds, each in the order in which they were added. */
    static Stream<PurseHolder> all(Campaign campaign) {
        return Stream.concat(Person.all(campaign), Fund.ALL.all(campaign).stream());
    }

    /** The one whom a command names. A contact is told apart from nobody, since they can be given a purse. */
    static PurseHolder named(Decision decision, CasterId id) {
        return find(decision.campaign(), id)
                .orElseThrow(() -> Contact.ALL.has(decision.campaign(), id.asParty())
                        ? decision.refuse(
                                Refusal.UNKNOWN_ID,
                                "{} is a contact, and has no purse in the ledger. Make them a member or a fund first.",
                                id)
                        : decision.unknown(id));
    }

    /** The one whom a command has act (C8). */
    static PurseHolder acting(Decision decision, CasterId id) {
        PurseHolder holder = named(decision, id);
        decision.require(holder.isAlive(), Caster.OUT_OF_PLAY, "{} is {}. Revive them first.", id, holder.life());
        return holder;
    }
}
