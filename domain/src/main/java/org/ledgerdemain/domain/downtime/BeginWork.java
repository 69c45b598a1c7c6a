package org.ledgerdemain.domain.downtime;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;

/**
 * C20: books a caster or a member for anything that takes days, such as brewing or training.
 *
 * @param cost paid at the start
 */
@Named("BeginWork")
@Proposable
public record BeginWork(
        @Nullable ProjectId project,
        CasterId caster,
        String title,
        int days,
        @Nullable Coins cost) implements WorkCommand {
    public BeginWork {
        Check.label("title", title);
        Check.range("days", days, 1, Limits.CLOCK_STEP_DAYS);
        Check.range("cost", cost == null ? null : cost.value(), 0, Limits.AMOUNT);
    }

    @Override
    public void decide(Decision decision) {
        ProjectId id = decision.claim(project);
        Bookings.requireFree(decision, caster);
        Receipt receipt = receipt();
        decision.emit(new WorkBegun(id, caster, title, receipt));
        Purse.payFor(decision, caster, receipt.cost(), id);
    }

    /** No rule changes it, so it is known before the work begins. */
    public Receipt receipt() {
        return Receipt.flat("C20", cost == null ? 0 : cost.value(), days);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Work.quoted(title);
    }

    @Override
    public @Nullable Id madeId() {
        return project;
    }

    @Override
    public String idHint() {
        return "work";
    }

    @Override
    public BeginWork withId(String id) {
        return new BeginWork(new ProjectId(id), caster, title, days, cost);
    }
}
