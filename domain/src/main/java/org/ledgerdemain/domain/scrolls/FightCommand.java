package org.ledgerdemain.domain.scrolls;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.scrolls.FightEvent.AllyJoined;
import org.ledgerdemain.domain.scrolls.FightEvent.FightBegun;
import org.ledgerdemain.domain.scrolls.FightEvent.FightEnded;
import org.ledgerdemain.domain.scrolls.FightEvent.RoundBegun;

/** S5: the commands that count the rounds of a fight. */
public sealed interface FightCommand extends GameCommand {
    RefusalType NO_FIGHT = RefusalType.impossible("no-fight", "S5", "There is no fight");

    /** Round 1 begins. Every NPC who is not named as an ally is a foe. */
    @Named("BeginFight")
    record BeginFight(@Nullable List<CasterId> allies) implements FightCommand {
        public BeginFight {
            Check.size("allies", allies, 0, Limits.LIST_ITEMS);
            Check.distinct("allies", allies);
        }

        @Override
        public void decide(Decision decision) {
            decision.require(
                    !Fight.of(decision.campaign()).isOn(),
                    CasterCommand.ALREADY_SO,
                    "A fight is on. Go to its next round, or end it.");
            decision.emit(new FightBegun());
            Lists.orNone(allies)
                    .forEach(ally -> decision.emit(
                            new AllyJoined(Caster.acting(decision, ally).id())));
        }
    }

    /** S5: spells prepared in the last round can now be cast. */
    @Named("NextRound")
    record NextRound() implements FightCommand {
        @Override
        public void decide(Decision decision) {
            decision.require(Fight.of(decision.campaign()).isOn(), NO_FIGHT, "No fight is on. Begin one first.");
            decision.emit(new RoundBegun());
        }
    }

    /** S5: ends the fight, as any move of the clock does. */
    @Named("EndFight")
    record EndFight() implements FightCommand {
        @Override
        public void decide(Decision decision) {
            decision.require(
                    Fight.of(decision.campaign()).isOn(), NO_FIGHT, "No fight is on. There is nothing to end.");
            decision.emit(new FightEnded());
        }
    }
}
