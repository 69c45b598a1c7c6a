package org.ledgerdemain.projections.downtime;

import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;

/** The research planner, for the command that would begin the research. It records nothing. */
public record Planning(Instruction instruction) implements View<Plan> {
    @Override
    public Plan read(Reading reading) {
        if (!(instruction.command() instanceof ResearchCommand research)) {
            throw Refusal.INVALID_FIELD
                    .because("type must be BeginResearch, or be left out.")
                    .raise();
        }
        reading.audience().requireNothingHiddenIn(research, reading.campaign());
        Plan plan = research.plan(
                reading.game(),
                reading.campaign(),
                instruction.override() != null && reading.audience().reader().isGm());
        return new Plan(
                plan.quotes(),
                plan.assistants().stream()
                        .filter(candidate -> reading.sees(candidate.caster()))
                        .toList(),
                plan.detours());
    }
}
