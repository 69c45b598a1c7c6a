package org.ledgerdemain.projections.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.goblins.RollAttempt;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.vancian.VancianMagic;

/** Random play that also rewrites the rulebook's tables, leaves dice to the server, and sends corrections with conflicts unanswered. */
final class GameMaster {
    private static final double NEW_TABLES = 0.004;
    private static final double HOUSE_CLASSES = 0.003;
    private static final double UNANSWERED = 0.2;

    private final SplittableRandom random;
    private final RandomPlay play;

    GameMaster(SplittableRandom random) {
        this.random = random;
        this.play = new RandomPlay(random.nextLong());
    }

    Instruction next(Timeline timeline) {
        Rulebook rulebook = Rulebook.of(timeline.today());
        if (random.nextDouble() < NEW_TABLES) {
            return Instruction.of(changeOneCell(rulebook));
        }
        if (rulebook.system().equals(VancianMagic.ID) && random.nextDouble() < HOUSE_CLASSES) {
            return Instruction.of(HouseClasses.next(rulebook, random));
        }
        Instruction instruction = random.nextDouble() < UNANSWERED ? play.next(timeline) : play.nextAnswered(timeline);
        return random.nextBoolean() ? instruction.with(withoutDie(instruction.command())) : instruction;
    }

    private static Command withoutDie(Command command) {
        if (command instanceof RollAttempt it) {
            return new RollAttempt(it.research(), null);
        }
        if (command instanceof org.ledgerdemain.domain.scrolls.RollAttempt it) {
            return new org.ledgerdemain.domain.scrolls.RollAttempt(it.research(), null);
        }
        if (command instanceof org.ledgerdemain.domain.vancian.RollAttempt it) {
            return new org.ledgerdemain.domain.vancian.RollAttempt(it.research(), null);
        }
        return command;
    }

    private Command changeOneCell(Rulebook rulebook) {
        String name = oneOf(new TreeSet<>(rulebook.tables().keySet()));
        var table = new TreeMap<>(rulebook.tables().get(name));
        if (table.isEmpty()) {
            // V1: bonus-slots starts empty.
            table.putAll(Map.of(13, List.of(1), 16, List.of(2, 1, 1, 0, 0, 0, 1)));
        }
        int key = oneOf(table.keySet());
        var row = new ArrayList<>(table.get(key));
        row.set(random.nextInt(row.size()), random.nextInt(4));
        table.put(key, row);
        return new ChangeRules(new RuleChanges(null, null, null, null, Map.of(name, table), null, null, null));
    }

    private <T> T oneOf(Set<T> sorted) {
        return List.copyOf(sorted).get(random.nextInt(sorted.size()));
    }
}
