package org.ledgerdemain.domain.vancian;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.items.ItemId;

/** The events that only Vancian magic has. */
public sealed interface VancianEvent extends GameEvent {
    /** These take the place of all that were memorized. A change to the morning's set can be changed again. */
    @Named("CopiesMemorized")
    record CopiesMemorized(CasterId caster, List<Copy> copies, boolean changeable) implements VancianEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Memory.ALL.update(campaign, caster, it -> it.choosing(copies, changeable));
        }
    }

    /** The morning memorizes so much of the set that the caster last named. */
    @Named("CopiesRestored")
    record CopiesRestored(CasterId caster, List<Copy> copies) implements VancianEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Memory.ALL.update(campaign, caster, it -> it.restoredTo(copies));
        }
    }

    /** It is cast, or lost to a disruption. */
    @Named("CopyUsed")
    record CopyUsed(CasterId caster, Copy copy) implements VancianEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Memory.ALL.update(campaign, caster, it -> it.using(copy));
        }
    }

    /** C7: these have no slot any more. */
    @Named("CopiesSlipped")
    record CopiesSlipped(CasterId caster, List<Copy> copies) implements VancianEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Memory.ALL.update(campaign, caster, it -> it.without(copies));
        }
    }

    /** V5: so many spells of each order come with a new caster's book. */
    @Named("FreeSpellsOffered")
    record FreeSpellsOffered(CasterId caster, SlotCounts spells) implements VancianEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return BookRoom.FREE.put(campaign, caster, spells);
        }
    }

    /** V7: the caster can read this book or scroll from now on. */
    @Named("WritingRead")
    record WritingRead(CasterId caster, ItemId item) implements VancianEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Writings.READERS.update(campaign, item, readers -> Lists.plus(readers, caster));
        }
    }
}
