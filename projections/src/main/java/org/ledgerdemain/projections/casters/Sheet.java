package org.ledgerdemain.projections.casters;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.casters.Apprenticeship;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Life;
import org.ledgerdemain.domain.casting.Readiness;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/**
 * A caster's sheet. The fields of {@link Readiness} are those that the API has promised; pages ask {@link SystemSheet} instead.
 *
 * @param slots the orders that have any today
 * @param slotsAtDawn what the next rested dawn brings, where that is more (C7)
 * @param memory how many spells can be memorized, under Goblins &amp; Greatswords
 * @param held the prepared spell, under study scrolls
 * @param booked the project that takes up the caster's time
 * @param hidden whether the caster is kept from the players
 */
public record Sheet(
        CasterId id,
        String name,
        String casterClass,
        int level,
        @Nullable String title,
        int intelligence,
        int wisdom,
        int dexterity,
        List<String> lists,
        @Nullable String church,
        boolean npc,
        Life life,
        boolean adventuring,
        Coins purse,
        List<SlotsOfOrder> slots,
        @Nullable List<SlotsOfOrder> slotsAtDawn,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer memory,
        @Nullable List<SpellId> memorized,
        @Nullable List<Order> freePicks,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable SpellId held,
        @Nullable Boolean studied,
        @Nullable List<Order> giftsWaiting,
        @Nullable CasterId master,
        @Nullable ProjectId booked,
        boolean hidden) {
    /** The slots of one order. */
    public record SlotsOfOrder(Order order, int total, int left) {}

    /** The name and the title are those that the reader knows. */
    public static Sheet of(Game game, SeenCampaign seen, CasterId id) {
        Campaign campaign = seen.campaign();
        Caster caster = Caster.ALL.get(campaign, id);
        Slots slots = Slots.of(campaign, id);
        SlotCounts left = game.system().slotsLeft(campaign, id);
        Readiness ready = game.system().readiness(campaign, caster);
        return new Sheet(
                id,
                id.inWords(campaign),
                caster.calling().casterClass(),
                caster.level(),
                Rulebook.of(campaign)
                        .titleOf(caster.calling().casterClass(), caster.level())
                        .orElse(null),
                caster.scores().intelligence(),
                caster.scores().wisdom(),
                caster.scores().dexterity(),
                caster.lists(),
                caster.calling().church(),
                caster.npc(),
                caster.life(),
                caster.adventuring(),
                Purse.of(campaign, id),
                slots.today().orders().stream()
                        .map(order -> new SlotsOfOrder(order, slots.today().of(order), left.of(order)))
                        .toList(),
                slots.granted().equals(slots.today())
                        ? null
                        : slots.granted().orders().stream()
                                .map(order -> new SlotsOfOrder(
                                        order,
                                        slots.granted().of(order),
                                        slots.granted().of(order)))
                                .toList(),
                ready.memory(),
                ready.memorized() == null ? null : seen.known(ready.memorized()),
                ready.freePicks(),
                seen.ifKnown(ready.held()),
                ready.studied(),
                ready.giftsWaiting(),
                masterOf(seen, id, Apprenticeship.masterOf(campaign, id).orElse(null)),
                Bookings.of(campaign, id).map(Project::id).filter(seen::sees).orElse(null),
                seen.isSecret(id));
    }

    /** A secret apprenticeship is known to the two whom it binds. */
    private static @Nullable CasterId masterOf(SeenCampaign seen, CasterId apprentice, @Nullable CasterId master) {
        boolean bound = seen.audience().reader().casters().stream()
                .anyMatch(own -> own.equals(apprentice) || own.equals(master));
        return bound || seen.knowsPlaceOf(apprentice) ? seen.ifKnown(master) : null;
    }
}
