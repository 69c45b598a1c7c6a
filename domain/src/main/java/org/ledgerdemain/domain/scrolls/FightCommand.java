package org.ledgerdemain.domain.scrolls;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.casting.Effects;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.scrolls.FightEvent.AllyJoined;
import org.ledgerdemain.domain.scrolls.FightEvent.FightBegun;
import org.ledgerdemain.domain.scrolls.FightEvent.FightEnded;
import org.ledgerdemain.domain.scrolls.FightEvent.RoundBegun;

/** The commands that count the rounds of a fight. Every system has them (C18); they lie in this package because they were released here. */
public sealed interface FightCommand extends GameCommand {
    RefusalType NO_FIGHT = RefusalType.impossible("no-fight", "S5", "There is no fight");

    @Internal
    static void enterIn(Catalog catalog) {
        catalog.addCommands(FightCommand.class);
        catalog.addEvents(FightEvent.class);
        catalog.after(RoundBegun.class, (begun, decision) -> Effects.endWithTheRound(decision));
        catalog.after(FightEnded.class, (ended, decision) -> Effects.endThoseInRounds(decision));
        catalog.after(ClockAdvanced.class, (moved, decision) -> {
            if (Round.of(decision.campaign()).isOn()) {
                decision.emit(new FightEnded());
            }
        });
    }

    /** C18: round 1 begins. Every NPC who is not named as an ally is a foe. */
    @Named("BeginFight")
    record BeginFight(@Nullable List<CasterId> allies) implements FightCommand {
        public BeginFight {
            Check.size("allies", allies, 0, Limits.LIST_ITEMS);
            Check.distinct("allies", allies);
        }

        @Override
        public void decide(Decision decision) {
            decision.require(
                    !Round.of(decision.campaign()).isOn(),
                    CasterCommand.ALREADY_SO,
                    "A fight is on. Go to its next round, or end it.");
            decision.emit(new FightBegun());
            Lists.orNone(allies)
                    .forEach(ally -> decision.emit(
                            new AllyJoined(Person.acting(decision, ally).id())));
        }
    }

    /** C18: everyone can act again, and effects in rounds count down. */
    @Named("NextRound")
    record NextRound() implements FightCommand {
        @Override
        public void decide(Decision decision) {
            decision.require(Round.of(decision.campaign()).isOn(), NO_FIGHT, "No fight is on. Begin one first.");
            decision.emit(new RoundBegun());
        }
    }

    /** C18: ends the fight, as any move of the clock does. */
    @Named("EndFight")
    record EndFight() implements FightCommand {
        @Override
        public void decide(Decision decision) {
            decision.require(
                    Round.of(decision.campaign()).isOn(), NO_FIGHT, "No fight is on. There is nothing to end.");
            decision.emit(new FightEnded());
        }
    }
}
