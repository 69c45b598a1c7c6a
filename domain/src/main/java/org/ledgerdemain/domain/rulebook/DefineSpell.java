package org.ledgerdemain.domain.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.rulebook.RulebookEvent.SpellDefined;

/** Adds a spell to the rulebook. */
@Named("DefineSpell")
public record DefineSpell(
        @Nullable SpellId spell,
        String name,
        Order order,
        List<String> lists,
        @Nullable Boolean common,
        @Nullable String family,
        @Nullable String description,
        @Nullable Boolean reversible)
        implements RulebookCommand, MakingCommand {

    public DefineSpell {
        Check.label("name", name);
        Check.size("lists", lists, 1, Limits.LIST_ITEMS);
        Check.distinct("lists", lists);
        Check.label("family", family);
        Check.text("description", description);
    }

    @Override
    public void decide(Decision decision) {
        var definition =
                new Spell(decision.claim(spell), name, order, lists, family, description, common, reversible, null);
        decision.system().shape().require(decision, decision.rules().with(RuleChanges.adding(definition)));
        decision.emit(new SpellDefined(definition));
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
        return new DefineSpell(new SpellId(id), name, order, lists, common, family, description, reversible);
    }

    @Override
    public boolean isNamed() {
        return true;
    }
}
