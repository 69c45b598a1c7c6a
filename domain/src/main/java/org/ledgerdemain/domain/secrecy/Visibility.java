package org.ledgerdemain.domain.secrecy;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * What a player must know of before they see something. It is stored with the words, and judged when they are read.
 *
 * @param secrets steps that must have been revealed
 * @param npcs whose own affair it is
 * @param things hidden things that it names
 */
@Internal
public record Visibility(List<Source> secrets, List<CasterId> npcs, List<HiddenThing> things) {
    public static final Visibility OPEN = new Visibility(List.of(), List.of(), List.of());

    /** There is no entry 0, so nothing reveals it. */
    public static final Visibility GM_ALONE = ofSecret(Source.of(0));

    /** A thing with the visibility of its making, which tells it from another that has its id after a correction. */
    public record HiddenThing(String key, Visibility made) {}

    public static Visibility ofSecret(Source source) {
        return new Visibility(List.of(source), List.of(), List.of());
    }

    public static Visibility ofNpcsAmong(Collection<CasterId> casters, Campaign campaign) {
        List<CasterId> npcs =
                casters.stream().filter(caster -> isNpc(campaign, caster)).toList();
        return npcs.isEmpty() ? OPEN : new Visibility(List.of(), npcs, List.of());
    }

    public boolean isOpen() {
        return secrets.isEmpty() && npcs.isEmpty() && things.isEmpty();
    }

    public Visibility and(Visibility other) {
        if (isOpen() || other.isOpen() || equals(other)) {
            return isOpen() ? other : this;
        }
        return new Visibility(union(secrets, other.secrets), union(npcs, other.npcs), union(things, other.things));
    }

    static boolean isNpc(Campaign campaign, CasterId caster) {
        return Caster.ALL.find(campaign, caster).map(Caster::npc).orElse(false);
    }

    private static <T> List<T> union(List<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().toList();
    }
}
