package org.ledgerdemain.domain.casters;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.CasterEvent.ScoresChanged;

/** C7: ability scores go up or down. Those left out stay. */
@Named("ChangeScores")
@Proposable
public record ChangeScores(
        CasterId caster,
        @Nullable Integer intelligence,
        @Nullable Integer wisdom,
        @Nullable Integer dexterity) implements CasterCommand {

    public ChangeScores {
        Scores.check(intelligence, wisdom, dexterity);
        if (intelligence == null && wisdom == null && dexterity == null) {
            throw new InvalidField("intelligence", "or wisdom or dexterity must be given");
        }
    }

    @Override
    public void decide(Decision decision) {
        decision.emit(new ScoresChanged(Caster.acting(decision, caster).id(), intelligence, wisdom, dexterity));
    }
}
