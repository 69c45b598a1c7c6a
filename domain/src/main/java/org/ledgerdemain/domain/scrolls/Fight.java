package org.ledgerdemain.domain.scrolls;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Part;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.FightEvent.FightEnded;

/**
 * S5: the ledger counts the rounds of a fight, and runs no combat.
 *
 * @param round 0 when there is no fight
 * @param allies the NPCs who are on the party's side
 * @param acted who has prepared or cast in this round
 */
public record Fight(int round, List<CasterId> allies, List<CasterId> acted) {
    static final Fight NONE = new Fight(0, List.of(), List.of());
    static final Part<Fight> NOW = new Part<>("fight", NONE);

    private static final RefusalType ROUND_SPENT = RefusalType.breach("round-spent", "S5", "Already acted this round");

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
        return NOW.in(campaign);
    }

    public boolean isOn() {
        return round > 0;
    }

    /** Among the casters who are to be shown, those who can still release a spell this round, in their order. */
    public List<Release> releaseOrder(Campaign campaign, Predicate<CasterId> shown) {
        List<Release> ready = Caster.living(campaign)
                .filter(caster -> isOn() && shown.test(caster.id()) && !acted.contains(caster.id()))
                .map(caster -> new Release(
                        caster.id(),
                        !caster.npc() || allies.contains(caster.id()) ? Side.PARTY : Side.FOES,
                        0,
                        caster.scores().dexterity(),
                        StudyDay.of(campaign, caster.id()).heldSpell().orElse(null),
                        castingScrolls(campaign, caster)))
                .filter(release -> release.held() != null || !release.scrolls().isEmpty())
                .toList();
        return ready.stream()
                .map(it -> new Release(
                        it.caster(),
                        it.side(),
                        1
                                + (int) ready.stream()
                                        .filter(other ->
                                                other.side() == it.side() && other.dexterity() > it.dexterity())
                                        .count(),
                        it.dexterity(),
                        it.held(),
                        it.scrolls()))
                .sorted(Comparator.comparing(Release::side).thenComparingInt(Release::rank))
                .toList();
    }

    static void requireTurn(Decision decision, CasterId caster) {
        Fight fight = of(decision.campaign());
        decision.require(
                !fight.acted.contains(caster),
                ROUND_SPENT,
                "{} has already prepared or cast in round {}. Wait for the next round.",
                caster,
                fight.round);
    }

    static Campaign acted(Campaign campaign, CasterId caster) {
        return of(campaign).isOn()
                ? NOW.update(campaign, fight -> new Fight(fight.round, fight.allies, Lists.plus(fight.acted, caster)))
                : campaign;
    }

    /** C1: moving the clock ends a fight. */
    static void endIfOn(Decision decision) {
        if (of(decision.campaign()).isOn()) {
            decision.emit(new FightEnded());
        }
    }

    private static List<ScrollId> castingScrolls(Campaign campaign, Caster caster) {
        return Scroll.ALL.open(campaign).stream()
                .filter(scroll -> scroll.writing().kind() == ScrollKind.CASTING
                        && scroll.isFor(caster)
                        && scroll.custody().isHeldBy(caster.id()))
                .map(Scroll::id)
                .toList();
    }
}
