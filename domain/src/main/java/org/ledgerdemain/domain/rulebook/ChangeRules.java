package org.ledgerdemain.domain.rulebook;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.rulebook.RulebookEvent.RulesChanged;

/** C10: a house rule holds from this entry on. Running projects keep the rulebook that they began under. */
@Named("ChangeRules")
public record ChangeRules(RuleChanges changes) implements RulebookCommand {

    private static final RefusalType UNCHANGED =
            RefusalType.impossible("rules-unchanged", "C10", "Nothing would change");
    private static final RefusalType COIN_IN_USE = RefusalType.breach("coin-in-use", "C3", "The coin is in use");

    @Override
    public void decide(Decision decision) {
        Rulebook old = decision.system().shapeOf(decision.rules()).withDefaults(decision.rules());
        Lists.orNone(changes.retire()).forEach(id -> Spell.named(decision, id));
        Rulebook changed = old.with(changes);
        RulebookShape.require(decision, changed);
        decision.require(
                !changed.equals(old), UNCHANGED, "The rulebook already says this. Change something, or leave it.");
        boolean nothingCounted = PurseHolder.all(decision.campaign()).findAny().isEmpty()
                && Debt.ALL.all(decision.campaign()).isEmpty();
        decision.require(
                changed.coin().equals(old.coin()) || nothingCounted,
                COIN_IN_USE,
                "Purses and debts are counted in {}, and nothing converts unseen. Keep the coin, or override and adjust each.",
                old.coin());
        decision.emit(new RulesChanged(changes));
    }
}
