package org.ledgerdemain.domain.scrolls;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The life of a scroll. */
public sealed interface ScrollEvent extends GameEvent {
    ScrollId scroll();

    /** What spoils a scroll. */
    enum Mishap {
        SPILL,
        CRUSHING,
        FIRE,
        OTHER
    }

    /** The reader is the caster who can read it from the start. */
    @Named("ScrollMade")
    record ScrollMade(
            ScrollId scroll,
            Writing writing,
            Custody custody,
            ScrollOrigin origin,
            @Nullable CasterId reader) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Scroll.ALL.put(
                    campaign,
                    scroll,
                    new Scroll(
                            scroll,
                            writing,
                            writing.spells(),
                            custody,
                            Protection.NONE,
                            ScrollStatus.KEPT,
                            Stream.ofNullable(reader).toList()));
        }

        @Internal
        @Override
        public Optional<Id> hides() {
            return custody.place() == null ? Optional.empty() : Optional.of(scroll);
        }
    }

    /** By read magic (S12) or by deciphering (S13). */
    @Named("ScrollMastered")
    record ScrollMastered(ScrollId scroll, CasterId caster) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Scroll.ALL.update(campaign, scroll, it -> it.readBy(caster));
        }
    }

    @Named("ScrollGiven")
    record ScrollGiven(ScrollId scroll, PartyId to) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return move(campaign, scroll, custody -> Custody.of(to), ScrollStatus.KEPT);
        }
    }

    @Named("ScrollLent")
    record ScrollLent(ScrollId scroll, PartyId to) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return move(campaign, scroll, custody -> custody.heldBy(to), ScrollStatus.KEPT);
        }
    }

    @Named("ScrollStolen")
    record ScrollStolen(ScrollId scroll, @Nullable PartyId thief) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return move(campaign, scroll, custody -> custody.heldBy(thief), ScrollStatus.STOLEN);
        }
    }

    @Named("ScrollHidden")
    record ScrollHidden(ScrollId scroll, String place) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Scroll.ALL.update(
                    campaign, scroll, it -> it.with(new Custody(it.custody().owner(), null, place), it.status()));
        }

        @Internal
        @Override
        public Optional<Id> hides() {
            return Optional.of(scroll);
        }

        /** S11: only the thief knows where a stolen scroll is. */
        @Internal
        @Override
        public boolean isSecretIn(Campaign before) {
            return Scroll.ALL
                    .find(before, scroll)
                    .filter(it -> it.status() == ScrollStatus.STOLEN)
                    .isPresent();
        }
    }

    @Named("ScrollLost")
    record ScrollLost(ScrollId scroll) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return move(campaign, scroll, custody -> custody.heldBy(null), ScrollStatus.LOST);
        }
    }

    /** Whoever recovers a scroll that has no owner comes to own it. */
    @Named("ScrollRecovered")
    record ScrollRecovered(ScrollId scroll, PartyId by) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return move(
                    campaign,
                    scroll,
                    custody -> new Custody(requireNonNullElse(custody.owner(), by), by, null),
                    ScrollStatus.KEPT);
        }
    }

    @Named("ScrollProtected")
    record ScrollProtected(ScrollId scroll, Protection protection) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Scroll.ALL.update(campaign, scroll, it -> it.with(protection));
        }
    }

    @Named("ScrollDamaged")
    record ScrollDamaged(ScrollId scroll, Mishap cause, List<SpellId> spells) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Scroll.ALL.update(campaign, scroll, it -> it.without(spells));
        }
    }

    @Named("ScrollDestroyed")
    record ScrollDestroyed(ScrollId scroll, Mishap cause) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return move(campaign, scroll, custody -> custody.heldBy(null), ScrollStatus.DESTROYED);
        }
    }

    @Named("ScrollUsed")
    record ScrollUsed(ScrollId scroll, CasterId caster) implements ScrollEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Fight.acted(move(campaign, scroll, custody -> custody.heldBy(null), ScrollStatus.USED), caster);
        }
    }

    private static Campaign move(
            Campaign campaign, ScrollId scroll, UnaryOperator<Custody> change, ScrollStatus status) {
        return Scroll.ALL.update(campaign, scroll, it -> it.with(change.apply(it.custody()), status));
    }
}
