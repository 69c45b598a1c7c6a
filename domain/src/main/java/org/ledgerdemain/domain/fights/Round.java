package org.ledgerdemain.domain.fights;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.casting.Effect;

/**
 * C18: the ledger counts the rounds of a fight, and runs no combat.
 *
 * @param number 0 when there is no fight
 * @param allies the NPCs who are on the party's side
 * @param acted who has prepared, cast or used an item in this round
 */
@Internal
public record Round(int number, List<CasterId> allies, List<CasterId> acted) {
    private static final Round NONE = new Round(0, List.of(), List.of());
    private static final Part<Round> NOW = new Part<>("fight", NONE);
    private static final RefusalType SPENT = RefusalType.breach("round-spent", "S5", "Already acted this round");

    /** Where someone stands in the order of a round. 1 goes first within the side, and equal ranks are simultaneous. */
    public record Place(CasterId who, boolean foe, int rank, int dexterity) {}

    public static Round of(Campaign campaign) {
        return NOW.in(campaign);
    }

    public boolean isOn() {
        return number > 0;
    }

    /** Of those who have something ready to go off first, and have not acted yet. The party comes first. */
    public List<Place> order(Campaign campaign, Predicate<Person> ready) {
        List<Place> unranked = Person.all(campaign)
                .filter(person -> isOn() && person.isAlive() && !acted.contains(person.id()) && ready.test(person))
                .map(person ->
                        new Place(person.id(), person.npc() && !allies.contains(person.id()), 0, person.dexterity()))
                .toList();
        return unranked.stream()
                .map(it -> new Place(
                        it.who(),
                        it.foe(),
                        1
                                + (int) unranked.stream()
                                        .filter(other -> other.foe() == it.foe() && other.dexterity() > it.dexterity())
                                        .count(),
                        it.dexterity()))
                .sorted(Comparator.comparing(Place::foe).thenComparingInt(Place::rank))
                .toList();
    }

    public static void requireTurn(Decision decision, CasterId who) {
        Round round = of(decision.campaign());
        decision.require(
                !round.acted.contains(who),
                SPENT,
                "{} has already acted in round {}. Wait for the next round.",
                who,
                round.number);
    }

    /** For a deed whose own events do not count as the round's. */
    public static void spend(Decision decision, CasterId who) {
        Round round = of(decision.campaign());
        if (round.isOn() && !round.acted.contains(who)) {
            decision.emit(new RoundSpent(who));
        }
    }

    public static Campaign first(Campaign campaign) {
        return NOW.set(campaign, new Round(1, List.of(), List.of()));
    }

    public static Campaign next(Campaign campaign) {
        return Effect.passRound(NOW.update(campaign, it -> new Round(it.number + 1, it.allies, List.of())));
    }

    public static Campaign over(Campaign campaign) {
        return NOW.set(campaign, NONE);
    }

    public static Campaign joinedBy(Campaign campaign, CasterId ally) {
        return NOW.update(campaign, it -> new Round(it.number, Lists.plus(it.allies, ally), it.acted));
    }

    public static Campaign spentBy(Campaign campaign, CasterId who) {
        return of(campaign).isOn()
                ? NOW.update(campaign, it -> new Round(it.number, it.allies, Lists.plus(it.acted, who)))
                : campaign;
    }
}
