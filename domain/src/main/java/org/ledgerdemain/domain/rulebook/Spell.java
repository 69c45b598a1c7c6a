package org.ledgerdemain.domain.rulebook;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.RefusalType;

/**
 * A spell as the rulebook has it.
 *
 * @param lists the spell lists that it stands on
 * @param family spells of one family suggest themselves as similar (G14)
 * @param common whether new casters are given it (S2); true if left out
 * @param retired a house rule took it out: those who know it keep it, and nobody else learns it
 * @param duration C17: with none, casting it starts no effect
 * @param reverseDuration that of its reverse, where it differs
 */
public record Spell(
        SpellId spell,
        String name,
        Order order,
        List<String> lists,
        @Nullable String family,
        @Nullable String description,
        @Nullable Boolean common,
        @Nullable Boolean reversible,
        @Nullable Boolean retired,
        @Nullable SpellDuration duration,
        @Nullable SpellDuration reverseDuration) {

    private static final RefusalType RETIRED = RefusalType.breach("spell-retired", "C10", "Spell no longer in play");

    public Spell {
        Check.label("name", name);
        Check.size("lists", lists, 1, Limits.LIST_ITEMS);
        Check.distinct("lists", lists);
        Check.label("family", family);
        Check.text("description", description);
        // A flag at its default is left out, so that two spellings of one spell are equal.
        common = Boolean.FALSE.equals(common) ? false : null;
        reversible = Boolean.TRUE.equals(reversible) ? true : null;
        retired = Boolean.TRUE.equals(retired) ? true : null;
    }

    public Spell(
            SpellId spell,
            String name,
            Order order,
            List<String> lists,
            @Nullable String family,
            @Nullable String description,
            @Nullable Boolean common,
            @Nullable Boolean reversible,
            @Nullable Boolean retired) {
        this(spell, name, order, lists, family, description, common, reversible, retired, null, null);
    }

    /** The spell that a command names. */
    public static Spell named(Decision decision, SpellId id) {
        return Rulebook.findSpell(decision.campaign(), id).orElseThrow(() -> decision.unknown(id));
    }

    /** The spell that a command would have a caster learn. */
    public static Spell toLearn(Decision decision, SpellId id) {
        Spell spell = named(decision, id);
        decision.require(
                !spell.isRetired(), RETIRED, "A house rule took {} out of the rulebook. Put it back first.", id);
        return spell;
    }

    public boolean isCommon() {
        return common == null;
    }

    public boolean isReversible() {
        return reversible != null;
    }

    public boolean isRetired() {
        return retired != null;
    }

    /** C17: of the spell, or of its reverse. */
    public Optional<SpellDuration> durationOf(boolean reversed) {
        return Optional.ofNullable(reversed && reverseDuration != null ? reverseDuration : duration);
    }

    public Spell lasting(@Nullable SpellDuration forward, @Nullable SpellDuration inReverse) {
        return new Spell(
                spell, name, order, lists, family, description, common, reversible, retired, forward, inReverse);
    }

    Spell asRetired() {
        return new Spell(
                spell, name, order, lists, family, description, common, reversible, true, duration, reverseDuration);
    }

    Spell unnamed() {
        return new Spell(spell, "a secret spell", order, lists, null, null, common, reversible, retired);
    }
}
