package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * S5: the round of a fight, with the held spells and casting scrolls that go off first in it.
 *
 * @param round 0 when there is no fight
 * @param allies the NPCs who are on the party's side
 * @param acted who has prepared or cast in this round
 */
public record Fight(int round, List<CasterId> allies, List<CasterId> acted) {

    /** The two sides. Dexterity is compared only within one. */
    public enum Side {
        PARTY,
        FOES
    }

    /**
     * A caster with something ready to go off first in the round.
     *
     * @param rank 1 goes first within the side; equal ranks are simultaneous
     * @param scrolls the casting scrolls that they hold
     */
    public record Release(
            CasterId caster,
            Side side,
            int rank,
            int dexterity,
            @Nullable SpellId held,
            List<ScrollId> scrolls) {}

    public static Fight of(Campaign campaign) {
        Round now = Round.of(campaign);
        return new Fight(now.number(), now.allies(), now.acted());
    }

    public boolean isOn() {
        return round > 0;
    }

    /** Among the casters who are to be shown, those who can still release a spell this round, in their order. */
    public List<Release> releaseOrder(Campaign campaign, Predicate<CasterId> shown) {
        Function<CasterId, Optional<SpellId>> held =
                caster -> StudyDay.of(campaign, caster).heldSpell();
        return new Round(round, allies, acted)
                        .order(
                                campaign,
                                person -> shown.test(person.id())
                                        && (held.apply(person.id()).isPresent()
                                                || !castingScrolls(campaign, person.id())
                                                        .isEmpty()))
                        .stream()
                        .map(it -> new Release(
                                it.who(),
                                it.foe() ? Side.FOES : Side.PARTY,
                                it.rank(),
                                it.dexterity(),
                                held.apply(it.who()).orElse(null),
                                castingScrolls(campaign, it.who())))
                        .toList();
    }

    private static List<ScrollId> castingScrolls(Campaign campaign, CasterId caster) {
        return Scroll.ALL.open(campaign).stream()
                .filter(scroll -> scroll.writing().kind() == ScrollKind.CASTING
                        && scroll.keeping().isHeldBy(caster)
                        && Caster.ALL
                                .find(campaign, caster)
                                .filter(scroll::isFor)
                                .isPresent())
                .map(Scroll::id)
                .toList();
    }
}
