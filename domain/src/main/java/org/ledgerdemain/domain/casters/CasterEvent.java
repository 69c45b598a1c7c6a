package org.ledgerdemain.domain.casters;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Label;
import org.ledgerdemain.domain.Named;

/** The life of a caster. A member or a fund has those of its events that it can have, as their {@code caster}. */
public sealed interface CasterEvent extends GameEvent {

    /** An event after which the rulebook may give the caster other slots or memory (C7). */
    sealed interface PowerChanged extends CasterEvent {
        CasterId caster();
    }

    /** An event after which the caster may be more or less free for downtime (C5, C8). */
    sealed interface PresenceChanged extends CasterEvent {
        CasterId caster();
    }

    @Named("CasterAdded")
    record CasterAdded(CasterId caster, String name, Calling calling, int level, Scores scores)
            implements PowerChanged {
        public Caster asCaster() {
            return new Caster(caster, name, calling, level, scores, Life.ALIVE, false);
        }

        @Override
        public Campaign applyTo(Campaign campaign) {
            return Caster.ALL.put(campaign, caster, asCaster());
        }
    }

    @Named("CasterRenamed")
    record CasterRenamed(CasterId caster, String name) implements CasterEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Roster.rename(campaign, caster, name);
        }

        @Internal
        @Override
        public List<Label> replacedLabels(Campaign before) {
            return List.of(new CasterName(caster, caster.inWords(before)));
        }
    }

    @Named("LevelChanged")
    record LevelChanged(CasterId caster, int level) implements PowerChanged {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Caster.ALL.update(campaign, caster, it -> it.atLevel(level));
        }
    }

    @Named("ScoresChanged")
    record ScoresChanged(
            CasterId caster,
            @Nullable Integer intelligence,
            @Nullable Integer wisdom,
            @Nullable Integer dexterity) implements PowerChanged {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Caster.ALL.update(
                    campaign, caster, it -> it.with(it.scores().with(intelligence, wisdom, dexterity)));
        }
    }

    @Named("CasterDied")
    record CasterDied(CasterId caster) implements PresenceChanged {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Roster.become(campaign, caster, Life.DEAD);
        }
    }

    @Named("CasterRetired")
    record CasterRetired(CasterId caster) implements PresenceChanged {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Roster.become(campaign, caster, Life.RETIRED);
        }
    }

    @Named("CasterRevived")
    record CasterRevived(CasterId caster) implements PresenceChanged {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Roster.become(campaign, caster, Life.ALIVE);
        }
    }

    @Named("WentAdventuring")
    record WentAdventuring(CasterId caster) implements PresenceChanged {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Roster.send(campaign, caster, true);
        }
    }

    @Named("CameBack")
    record CameBack(CasterId caster) implements PresenceChanged {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Roster.send(campaign, caster, false);
        }
    }

    @Named("ApprenticeTaken")
    record ApprenticeTaken(CasterId master, CasterId apprentice) implements CasterEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Apprenticeship.OF.put(campaign, apprentice, new Apprenticeship(master));
        }

        @Override
        public Optional<Id> hides() {
            return Optional.of(apprentice);
        }
    }

    @Named("ApprenticeReleased")
    record ApprenticeReleased(CasterId master, CasterId apprentice) implements CasterEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Apprenticeship.OF.put(campaign, apprentice, new Apprenticeship(null));
        }
    }

    @Named("ContactAdded")
    record ContactAdded(PartyId contact, String name) implements CasterEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Contact.ALL.put(campaign, contact, new Contact(contact, name));
        }
    }

    /** A contact of this id is one no longer. */
    @Named("MemberAdded")
    record MemberAdded(CasterId member, String name) implements CasterEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Member.ALL.put(
                    Contact.ALL.remove(campaign, member.asParty()),
                    member,
                    new Member(member, name, Life.ALIVE, false));
        }
    }

    /** A contact of this id is one no longer. */
    @Named("FundAdded")
    record FundAdded(CasterId fund, String name) implements CasterEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Fund.ALL.put(Contact.ALL.remove(campaign, fund.asParty()), fund, new Fund(fund, name));
        }
    }
}
