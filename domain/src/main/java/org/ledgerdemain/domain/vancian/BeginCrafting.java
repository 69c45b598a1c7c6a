package org.ledgerdemain.domain.vancian;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.PlannedCommand;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.WorkEvent.CraftingBegun;

/**
 * V9: pays for an attempt at an item.
 *
 * @param item the id of the project, and of the item that comes of it
 * @param uses its charges, or the copies on a scroll; 1 if left out
 * @param price where the GM sets another
 * @param days where the GM sets another time
 * @param chance in percent, where the GM sets a lower one
 */
@Named("BeginCrafting")
@Proposable
public record BeginCrafting(
        @Nullable ItemId item,
        CasterId caster,
        ItemKind kind,
        SpellId spell,
        @Nullable Integer uses,
        @Nullable String name,
        @Nullable Coins price,
        @Nullable Integer days,
        @Nullable Integer chance)
        implements VancianCommand, PlannedCommand {
    private static final RefusalType TOO_LOW = RefusalType.breach("level-too-low", "V9", "The level is too low");
    private static final RefusalType UNKNOWN = RefusalType.breach("spell-not-known", "V9", "Spell not known");
    private static final RefusalType OUT_OF_REACH =
            RefusalType.breach("order-too-high", "V9", "Beyond the caster's reach");

    public BeginCrafting {
        check("kind", kind, uses);
        Check.label("name", name);
        Check.range("price", price == null ? null : price.value(), 0, Limits.AMOUNT);
        Check.range("days", days, 1, Limits.CLOCK_STEP_DAYS);
        Check.range("chance", chance, 1, VancianRules.PERCENT);
    }

    public static BeginCrafting of(
            @Nullable ItemId item, CasterId caster, ItemKind kind, SpellId spell, @Nullable Integer uses) {
        return new BeginCrafting(item, caster, kind, spell, uses, null, null, null, null);
    }

    static void check(String field, ItemKind kind, @Nullable Integer uses) {
        if (kind == ItemKind.BOOK) {
            throw new InvalidField(field, "cannot be book; a book is rewritten, and not crafted");
        }
        Check.range(
                "uses",
                uses,
                1,
                kind == ItemKind.POTION ? 1 : kind == ItemKind.SCROLL ? Limits.SCROLL_SPELLS : Limits.CHARGES);
    }

    /** Whether the caster's level allows any item at all. */
    @Internal
    public static boolean isOpenTo(Rulebook rules, int level) {
        return level >= Math.min(rules.number(VancianRules.SCROLL_LEVEL), rules.number(VancianRules.CRAFTING_LEVEL));
    }

    @Override
    public void decide(Decision decision) {
        CraftingBegun begun = arrange(decision);
        decision.emit(begun);
        Purse.payFor(decision, caster, begun.receipt().cost(), begun.project());
    }

    /** Everything but the money. */
    CraftingBegun arrange(Decision decision) {
        ProjectId id = decision.claim(new ProjectId(decision.claim(item).value()));
        Caster.acting(decision, caster);
        Receipt receipt = terms(decision);
        Bookings.requireFree(decision, caster);
        return new CraftingBegun(id, caster, spell, new Craft(kind, requireNonNullElse(uses, 1), name), receipt);
    }

    private Receipt terms(Decision decision) {
        Caster maker = decision.find(Caster.ALL, caster);
        Spell worked = Spell.named(decision, spell);
        int needed = decision.rules()
                .number(kind == ItemKind.SCROLL ? VancianRules.SCROLL_LEVEL : VancianRules.CRAFTING_LEVEL);
        decision.require(
                maker.level() >= needed,
                TOO_LOW,
                "Making this takes level {}, which {} has not reached. Wait for it, or find another maker.",
                needed,
                caster);
        Knowledge.requireKnown(decision, caster, spell, UNKNOWN);
        Slots.requireReach(decision, caster, worked, OUT_OF_REACH);
        return RolledWork.withChance(
                decision,
                VancianRules.CRAFTING.of(
                        decision, (long) worked.order().value() * requireNonNullElse(uses, 1), price, days),
                chance);
    }

    @Override
    public Plan plan(Game game, Campaign campaign, boolean overriding) {
        return RolledWork.plan(
                game,
                campaign,
                this,
                new Work(Craft.KIND, spell, game.ask(campaign, overriding, this::terms), List.of()));
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return price == null && days == null && chance == null ? Set.of(caster) : Set.of();
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(
                campaign, "making {} of {}", kind == ItemKind.OTHER ? "an item" : "a " + Phrase.code(kind), spell);
    }

    @Override
    public @Nullable Id madeId() {
        return item;
    }

    @Override
    public String idHint() {
        return kind == ItemKind.OTHER ? "item" : Phrase.code(kind);
    }

    @Override
    public BeginCrafting withId(String id) {
        return new BeginCrafting(new ItemId(id), caster, kind, spell, uses, name, price, days, chance);
    }
}
