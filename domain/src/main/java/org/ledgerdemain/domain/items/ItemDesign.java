package org.ledgerdemain.domain.items;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * C19: what an item was when it came into the campaign.
 *
 * @param level at which it casts; with none, the lowest that can cast each spell
 * @param duration of what it does, where that is no spell
 * @param writer of a book that a caster of the campaign wrote. It is called after them, whatever their name is now
 * @param calledAfter the spell that completes its name, as in "Wand of Sleep"
 */
public record ItemDesign(
        String name,
        ItemKind kind,
        List<SpellId> spells,
        List<ChargeCost> costs,
        @Nullable String description,
        @Nullable Integer level,
        @Nullable SpellDuration duration,
        @Nullable CasterId writer,
        @Nullable SpellId calledAfter) {
    /** The charges that one use takes. */
    public int costOf(@Nullable SpellId spell) {
        return !kind.takesCharges()
                ? 0
                : costs.stream()
                        .filter(cost -> cost.spell().equals(spell))
                        .mapToInt(ChargeCost::charges)
                        .findFirst()
                        .orElse(1);
    }

    String inWords(Campaign campaign) {
        return (writer == null ? "" : writer.inWords(campaign) + "'s ")
                + name
                + (calledAfter == null ? "" : " of " + calledAfter.inWords(campaign));
    }

    /** Those whose names are a part of its own. */
    Stream<Id> namesakes() {
        return Stream.concat(Stream.ofNullable(writer), Stream.ofNullable(calledAfter));
    }
}
