package org.ledgerdemain.domain.custody;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casters.PurseHolder;

/** Whose a thing is, who holds it or where it is hidden, and what has become of it. */
public record Keeping(
        @Nullable PartyId owner,
        @Nullable PartyId holder,
        @Nullable String place,
        Fate fate) {
    /** With both an owner and a place, the owner keeps it there. */
    public static Keeping of(@Nullable PartyId owner, @Nullable String place) {
        return new Keeping(owner, place == null ? owner : null, place, Fate.KEPT);
    }

    /** Only giving changes the owner, but whoever recovers what has none comes to own it. */
    @Internal
    public Keeping after(Handover how, @Nullable PartyId party, @Nullable String where) {
        return switch (how) {
            case GIVEN -> of(party, null);
            case LENT -> new Keeping(owner, party, null, Fate.KEPT);
            case STOLEN -> new Keeping(owner, party, null, Fate.STOLEN);
            case HIDDEN -> new Keeping(owner, null, where, fate);
            case LOST -> new Keeping(owner, null, null, Fate.LOST);
            case RECOVERED -> new Keeping(owner == null ? party : owner, party, null, Fate.KEPT);
            case DESTROYED -> new Keeping(owner, null, null, Fate.DESTROYED);
            case USED -> new Keeping(owner, null, null, Fate.USED);
        };
    }

    public boolean isHeldBy(CasterId person) {
        return person.asParty().equals(holder);
    }

    public boolean belongsTo(PartyId party) {
        return party.equals(owner) || party.equals(holder);
    }

    /** False of what is lost, or stolen by persons unknown. */
    public boolean isAtHand() {
        return fate == Fate.KEPT || holder != null || place != null;
    }

    /** Who can lay hands on it: its holder or, where it is hidden, its owner. */
    public Optional<PartyId> keeper() {
        return Optional.ofNullable(place == null ? holder : owner);
    }

    @Internal
    public Stream<CasterId> concerns(Campaign campaign) {
        return Stream.concat(Stream.ofNullable(owner), Stream.ofNullable(holder))
                .flatMap(party -> party.concerns(campaign));
    }

    /** Whose player may lend, hide or fetch it. The owner of a stolen thing has no say in it. */
    @Internal
    public Set<CasterId> keepers(Campaign campaign) {
        return Caster.disposing(
                campaign,
                keeper().filter(any -> fate == Fate.KEPT).stream().flatMap(party -> party.concerns(campaign)));
    }

    /** Whose player may give it away. A borrower cannot. */
    @Internal
    public Set<CasterId> givers(Campaign campaign) {
        return owner != null
                        && owner.purse(campaign).isPresent()
                        && !keepers(campaign).isEmpty()
                ? Caster.disposing(campaign, concerns(campaign))
                : Set.of();
    }

    /** C19: such a thing is on no list of the campaign, until the GM hands it to someone. */
    public boolean isADeadNpcs(Campaign campaign) {
        List<PartyId> parties = Stream.concat(Stream.ofNullable(owner), Stream.ofNullable(holder))
                .toList();
        return !parties.isEmpty()
                && parties.stream()
                        .allMatch(party -> PurseHolder.find(campaign, new CasterId(party.value()))
                                .filter(it -> it.npc() && it.life() == Life.DEAD)
                                .isPresent());
    }
}
