package org.ledgerdemain.domain.dice;

import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casters.CasterId;

/**
 * A caster's die came down.
 *
 * @param hidden C17: true of a die that only the GM sees
 */
@Named("DieRolled")
public record DieRolled(
        CasterId caster,
        int sides,
        int roll,
        DiceSource source,
        @Nullable Boolean hidden) implements GameEvent {

    @Internal
    public static final RefusalType NEEDS_A_DIE = RefusalType.impossible("needs-a-die", "C6", "The roll is missing");

    public DieRolled(CasterId caster, int sides, int roll, DiceSource source) {
        this(caster, sides, roll, source, null);
    }

    /** Records the command's roll, and gives it. */
    public static int by(Decision decision, CasterId caster, RollingCommand command) {
        Integer roll = command.roll();
        if (roll == null) {
            throw decision.refuse(
                    NEEDS_A_DIE,
                    "A preview or a correction never rolls. Roll a d{} and give it as roll.",
                    command.sides());
        }
        decision.emit(new DieRolled(caster, command.sides(), roll, decision.dice()));
        return roll;
    }

    @Override
    public Campaign applyTo(Campaign campaign) {
        return campaign;
    }

    @Internal
    @Override
    public boolean isForTheGmAlone() {
        return Boolean.TRUE.equals(hidden);
    }
}
