package org.ledgerdemain.domain.items;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.items.ItemEvent.ChargesCounted;

/**
 * C19: recharges an item, or says whether players know its count.
 *
 * @param charges stays as it is, if left out
 * @param chargesKnown false if left out
 */
@Named("SetCharges")
public record SetCharges(
        ItemId item, @Nullable Integer charges, @Nullable Boolean chargesKnown) implements ItemCommand {
    private static final RefusalType NO_COUNT =
            RefusalType.impossible("item-has-no-charges", "C19", "The item has no charges");

    public SetCharges {
        Check.range("charges", charges, 0, Limits.CHARGES);
    }

    @Override
    public void decide(Decision decision) {
        Item old = decision.find(Item.ALL, item);
        Item.CUSTODY.requireExisting(decision, old.keeping());
        decision.require(
                old.design().kind().takesCharges(),
                NO_COUNT,
                "A {} has no charges. Choose another item.",
                old.design().kind());
        Integer count = charges == null ? old.charges() : charges;
        if (count == null) {
            throw decision.refuse(NO_COUNT, "{} has no count of charges. Give one.", item);
        }
        boolean known = Boolean.TRUE.equals(chargesKnown);
        decision.require(
                !old.counted(count, known).equals(old),
                CasterCommand.ALREADY_SO,
                "{} is counted so already. There is nothing to record.",
                item);
        decision.emit(new ChargesCounted(item, count, known));
    }
}
