package org.ledgerdemain.domain.play;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastCommand;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.casting.EffectCommand.EndEffect;
import org.ledgerdemain.domain.casting.EffectCommand.StartEffect;
import org.ledgerdemain.domain.casting.EffectCommand.TargetEffect;
import org.ledgerdemain.domain.casting.EffectEvent.EffectStarted;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.clock.PassTurns;
import org.ledgerdemain.domain.fights.DisruptCasting;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.scrolls.FightCommand;

/** Turns, fights, and what is running. */
final class DungeonMoves {
    private static final List<String> DURATIONS = List.of(
            "instant",
            "permanent",
            "until ended",
            "concentration",
            "3 rounds",
            "2 turns + 1 per level",
            "1 round per level",
            "2 hours",
            "1d6 turns + 1 per level",
            "2d4 rounds",
            "3d6 days",
            "concentration, at most 2 turns");

    static final List<Move> ALL = List.of(
            Move.of(
                    14,
                    scene -> new PassTurns(
                            scene.chance().maybe(0.4, () -> scene.chance().between(1, 15)), null)),
            Move.of(3, scene -> new FightCommand.BeginFight(scene.chance().maybe(0.5, () -> scene.casters(1)))),
            Move.of(30, scene -> new FightCommand.NextRound()),
            Move.of(10, scene -> new FightCommand.EndFight()),
            Move.of(4, DungeonMoves::disrupt),
            Move.of(
                    3,
                    scene -> new StartEffect(
                            null,
                            "Torch",
                            scene.chance().maybe(0.8, () -> scene.chance().between(1, 24)),
                            scene.chance().maybe(0.8, scene::personId),
                            null)),
            Move.of(3, scene -> new TargetEffect(effect(scene), scene.name())),
            Move.of(6, scene -> new EndEffect(effect(scene))));

    private DungeonMoves() {}

    static @Nullable SpellDuration duration(Chance chance) {
        return chance.maybe(0.8, () -> new SpellDuration(chance.oneOf(DURATIONS)));
    }

    /** With the dice of its duration typed in, if it has any. Now and then a cast has a target, or gives its own length. */
    static GameCommand completed(Scene scene, GameCommand command) {
        Chance chance = scene.chance();
        GameCommand aimed = command instanceof CastSpell it && chance.happens(0.15)
                ? new CastSpell(
                        it.caster(),
                        it.spell(),
                        it.prepare(),
                        it.reversed(),
                        scene.name(),
                        chance.maybe(0.3, () -> chance.between(1, 9)),
                        null,
                        null)
                : command;
        if (aimed instanceof CastCommand cast
                && scene.game().decide(scene.campaign(), cast) instanceof Verdict.Possible possible) {
            return cast.filledIn(
                    null,
                    Lists.only(EffectStarted.class, possible.events())
                            .findFirst()
                            .map(EffectStarted::dice)
                            .map(dice -> IntStream.range(0, dice.count())
                                    .mapToObj(die -> chance.between(1, dice.sides()))
                                    .toList())
                            .orElse(null));
        }
        return aimed;
    }

    private static GameCommand disrupt(Scene scene) {
        Caster caster = scene.caster();
        return new DisruptCasting(caster.id(), scene.chance().oneOf(scene.known(caster)));
    }

    private static EffectId effect(Scene scene) {
        return scene.chance().oneOf(Effect.ALL.open(scene.campaign())).id();
    }
}
