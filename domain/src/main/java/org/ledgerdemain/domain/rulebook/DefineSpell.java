package org.ledgerdemain.domain.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.RulebookEvent.SpellDefined;

/**
 * Adds a spell to the rulebook.
 *
 * @param inventor C10: whose spell it is; it is then not common, and nobody else has it for nothing
 * @param duration C17: such as {@code 12 turns} or {@code concentration}
 */
@Named("DefineSpell")
@Proposable
public record DefineSpell(
        @Nullable SpellId spell,
        String name,
        Order order,
        List<String> lists,
        @Nullable Boolean common,
        @Nullable String family,
        @Nullable String description,
        @Nullable Boolean reversible,
        @Nullable CasterId inventor,
        @Nullable SpellDuration duration,
        @Nullable SpellDuration reverseDuration)
        implements RulebookCommand, MakingCommand {

    public DefineSpell {
        Check.label("name", name);
        Check.size("lists", lists, 1, Limits.LIST_ITEMS);
        Check.distinct("lists", lists);
        Check.label("family", family);
        Check.text("description", description);
        if (inventor != null && Boolean.TRUE.equals(common)) {
            throw new InvalidField("common", "cannot be true of a spell that has an inventor");
        }
    }

    public DefineSpell(
            @Nullable SpellId spell,
            String name,
            Order order,
            List<String> lists,
            @Nullable Boolean common,
            @Nullable String family,
            @Nullable String description,
            @Nullable Boolean reversible) {
        this(spell, name, order, lists, common, family, description, reversible, null);
    }

    public DefineSpell(
            @Nullable SpellId spell,
            String name,
            Order order,
            List<String> lists,
            @Nullable Boolean common,
            @Nullable String family,
            @Nullable String description,
            @Nullable Boolean reversible,
            @Nullable CasterId inventor) {
        this(spell, name, order, lists, common, family, description, reversible, inventor, null, null);
    }

    @Override
    public void decide(Decision decision) {
        if (inventor != null) {
            decision.find(Caster.ALL, inventor);
        }
        boolean isCommon = inventor == null && !Boolean.FALSE.equals(common);
        var definition = new Spell(
                decision.claim(spell),
                name,
                order,
                lists,
                family,
                description,
                isCommon,
                reversible,
                null,
                duration,
                reverseDuration);
        RulebookShape.require(decision, decision.rules().with(RuleChanges.adding(definition)));
        decision.emit(new SpellDefined(definition, inventor));
    }

    /** Two classes may each have a spell of one name, so only a shared list makes it the same spell. */
    @Override
    public List<String> warnings(Campaign campaign) {
        String wanted = Phrase.spelling(name);
        return Rulebook.of(campaign).spells().stream()
                .filter(old -> Phrase.spelling(old.name()).equals(wanted)
                        && !Lists.shared(old.lists(), lists).isEmpty())
                .limit(1)
                .map(old -> Phrase.of(
                        campaign,
                        "The rulebook already has {}, for {}. This would add a second spell of that name.",
                        old.name(),
                        old.lists()))
                .toList();
    }

    @Override
    public @Nullable Id madeId() {
        return spell;
    }

    @Override
    public String idHint() {
        return Ids.slug(name, "spell");
    }

    @Override
    public DefineSpell withId(String id) {
        return new DefineSpell(
                new SpellId(id),
                name,
                order,
                lists,
                common,
                family,
                description,
                reversible,
                inventor,
                duration,
                reverseDuration);
    }

    @Override
    public boolean isNamed() {
        return true;
    }
}
