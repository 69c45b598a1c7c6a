package com.example.hedge.rules;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** A witch brews a spell for a day and a coin, if the GM allows it. */
@Proposable
@Named("Brew")
public record Brew(@Nullable ProjectId project, CasterId caster, SpellId spell) implements MakingCommand {
    @Override
    public void decide(Decision decision) {
        Bookings.requireFree(decision, caster);
        Receipt receipt = Receipt.flat("H1", decision.rules().number(HedgeMagic.PRICE), 1);
        decision.emit(new BrewingBegun(
                decision.claim(project), caster, Spell.toLearn(decision, spell).spell(), receipt));
        Purse.payFor(decision, caster, receipt.cost(), project);
    }

    @Override
    public Id madeId() {
        return project;
    }

    @Override
    public String idHint() {
        return "brew";
    }

    @Override
    public Brew withId(String id) {
        return new Brew(new ProjectId(id), caster, spell);
    }
}
