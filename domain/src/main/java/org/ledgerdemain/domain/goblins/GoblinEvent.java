package org.ledgerdemain.domain.goblins;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The events that only Goblins &amp; Greatswords has. */
public sealed interface GoblinEvent extends GameEvent {
    /** A new caster has the memory at once; for any other, see {@link Memory}. */
    @Named("MemoryGranted")
    record MemoryGranted(CasterId caster, int memory) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            int today = Memory.ALL
                    .find(campaign, caster)
                    .map(it -> Math.min(it.today(), memory))
                    .orElse(memory);
            return Memory.ALL.update(campaign, caster, it -> new Memory(memory, today, it.spells()));
        }
    }

    /** These take the place of all that were memorized. */
    @Named("SpellsMemorized")
    record SpellsMemorized(CasterId caster, List<SpellId> spells) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Memory.ALL.update(campaign, caster, it -> it.holding(spells));
        }
    }

    /** C9: an NPC turns out to have had this spell memorized. */
    @Named("SpellImprovised")
    record SpellImprovised(CasterId caster, SpellId spell) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Memory.ALL.update(campaign, caster, it -> it.holding(Lists.plus(it.spells(), spell)));
        }
    }

    /** C7: these no longer fit in a memory that has shrunk. They are still known. */
    @Named("SpellsSlipped")
    record SpellsSlipped(CasterId caster, List<SpellId> spells) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return Memory.ALL.update(campaign, caster, it -> it.holding(Lists.minus(it.spells(), spells)));
        }
    }

    @Named("FreePickEarned")
    record FreePickEarned(CasterId caster, Order order) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return FreePicks.ALL.update(
                    campaign, caster, it -> new FreePicks(Lists.plus(it.earned(), order), it.used()));
        }
    }

    @Named("FreePickUsed")
    record FreePickUsed(CasterId caster, Order order) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return FreePicks.ALL.update(
                    campaign, caster, it -> new FreePicks(it.earned(), Lists.plus(it.used(), order)));
        }
    }

    @Named("BookRecorded")
    record BookRecorded(BookId book, String name, PartyId holder, List<SpellId> spells) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return SpellBook.ALL.put(campaign, book, new SpellBook(book, name, holder, spells, false));
        }
    }

    @Named("BookGiven")
    record BookGiven(BookId book, PartyId from, PartyId to) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return SpellBook.ALL.update(campaign, book, it -> new SpellBook(book, it.name(), to, it.spells(), false));
        }
    }

    @Named("BookLost")
    record BookLost(BookId book) implements GoblinEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return SpellBook.ALL.update(
                    campaign, book, it -> new SpellBook(book, it.name(), it.holder(), it.spells(), true));
        }
    }
}
