package org.ledgerdemain.projections.secrecy;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.Mentions;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent;
import org.ledgerdemain.domain.scrolls.ScrollStatus;

/**
 * What must have been revealed before players see something. It is stored with the words, and judged when they are read.
 *
 * @param entries secret entries
 * @param author who made them, if one player made them all: nobody's own secret is kept from them
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Guard(
        @Nullable List<Integer> entries,
        @Nullable String author,
        @Nullable List<CasterId> npcs) {
    private static final Guard OPEN = new Guard(null, null, null);

    public static Guard of(Entry entry, Instruction instruction) {
        // A secret that a correction put in the place of an open entry is the GM's, whoever made that entry.
        String keeper = entry.step().command().secret() ? entry.by().id() : null;
        return instruction.secret() ? new Guard(List.of(entry.number()), keeper, null) : OPEN;
    }

    /** Where a thief hides a scroll is a secret, whether or not the entry says so. */
    public static Guard of(Entry entry, Instruction instruction, Event event, Campaign before) {
        boolean loot = event instanceof ScrollEvent.ScrollHidden hidden
                && Scroll.ALL.get(before, hidden.scroll()).status() == ScrollStatus.STOLEN;
        return of(entry, loot ? instruction.inSecret() : instruction);
    }

    /**
     * An event is an NPC's own affair when it is about no player's caster. One that is about both, such as a loan, shows
     * the NPC by name.
     */
    public static Guard of(Event event, Campaign before, Campaign after) {
        List<Id> direct = Mentions.direct(event);
        List<CasterId> about = casters(direct.stream(), before, after);
        List<CasterId> concerned = about.isEmpty() ? casters(Mentions.all(event), before, after) : about;
        return about.stream().allMatch(caster -> isNpc(after, caster)) ? ofNpcsAmong(concerned, after) : OPEN;
    }

    public static Guard ofNpcsAmong(Collection<CasterId> casters, Campaign campaign) {
        List<CasterId> npcs =
                casters.stream().filter(caster -> isNpc(campaign, caster)).toList();
        return npcs.isEmpty() ? OPEN : new Guard(null, null, npcs);
    }

    /** The casters whom these things concern on either side of a change. */
    public static List<CasterId> casters(Stream<Id> things, Campaign before, Campaign after) {
        return things.flatMap(id -> Stream.concat(id.concerns(before), id.concerns(after)))
                .distinct()
                .toList();
    }

    public Guard and(Guard other) {
        if (equals(OPEN) || other.equals(OPEN)) {
            return equals(OPEN) ? other : this;
        }
        String maker = entries == null
                ? other.author
                : other.entries == null || Objects.equals(author, other.author) ? author : null;
        return new Guard(union(entries, other.entries), maker, union(npcs, other.npcs));
    }

    private static <T> @Nullable List<T> union(@Nullable List<T> some, @Nullable List<T> more) {
        List<T> all = Stream.concat(Lists.orNone(some).stream(), Lists.orNone(more).stream())
                .distinct()
                .toList();
        return all.isEmpty() ? null : all;
    }

    private static boolean isNpc(Campaign campaign, CasterId caster) {
        return Caster.ALL.find(campaign, caster).map(Caster::npc).orElse(false);
    }
}
