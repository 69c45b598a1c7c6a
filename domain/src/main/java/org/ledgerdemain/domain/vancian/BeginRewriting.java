package org.ledgerdemain.domain.vancian;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.vancian.WorkEvent.RewritingBegun;

/**
 * V6: writes the spells of a lost book again.
 *
 * @param spells all that the caster has in no book at hand, if left out
 */
@Named("BeginRewriting")
public record BeginRewriting(
        @Nullable ProjectId project,
        CasterId caster,
        @Nullable List<SpellId> spells) implements VancianCommand, WorkCommand {
    private static final RefusalType NOTHING_LOST =
            RefusalType.impossible("nothing-to-rewrite", "V6", "Nothing to rewrite");

    public BeginRewriting {
        Check.size("spells", spells, 0, Limits.LIST_ITEMS);
        Check.distinct("spells", spells);
    }

    @Override
    public void decide(Decision decision) {
        ProjectId id = decision.claim(project);
        List<SpellId> lacking = OwnBook.lacking(decision.campaign(), Caster.acting(decision, caster));
        List<SpellId> wanted = spells == null || spells.isEmpty() ? lacking : spells;
        long orders = wanted.stream()
                .mapToLong(spell -> Spell.named(decision, spell).order().value())
                .sum();
        decision.require(
                !lacking.isEmpty(),
                NOTHING_LOST,
                "{} lacks no spell of their book. There is nothing to rewrite.",
                caster);
        decision.require(
                lacking.containsAll(wanted),
                NOTHING_LOST,
                "{} has not lost {}. Rewrite only what was in the lost book.",
                caster,
                Lists.minus(wanted, lacking));
        Bookings.requireFree(decision, caster);
        Receipt receipt = VancianRules.REWRITING.of(decision, orders);
        decision.emit(new RewritingBegun(id, caster, OwnBook.toWriteIn(decision, caster), wanted, receipt));
        Purse.payFor(decision, caster, receipt.cost(), id);
    }

    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        return Set.of(caster);
    }

    @Override
    public String inWords(Campaign campaign) {
        return "rewriting a lost book";
    }

    @Override
    public @Nullable Id madeId() {
        return project;
    }

    @Override
    public String idHint() {
        return "rewriting";
    }

    @Override
    public BeginRewriting withId(String id) {
        return new BeginRewriting(new ProjectId(id), caster, spells);
    }
}
