package org.ledgerdemain.web.forms;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.projections.proposals.Proposal;

/** The commands that a reader is offered, under the part of the game that each belongs to. */
public final class Menu {
    /** These are reached from the entry or the file that they are about. */
    private static final Set<String> ELSEWHERE = Set.of("Undo", "RevealEntry", "AddCasters", "SetCalendar");

    private Menu() {}

    public static Map<String, List<Field.Choice>> of(Game game, Author reader) {
        return game.commands().entrySet().stream()
                .filter(it -> CommandForm.hasForm(it.getValue())
                        && !ELSEWHERE.contains(it.getKey())
                        && isOffered(it.getKey(), it.getValue(), reader))
                .map(it ->
                        new Field.Choice(it.getKey(), Labels.title(it.getKey()), heading(it.getKey(), it.getValue())))
                .sorted(Comparator.comparing(Field.Choice::text))
                .collect(groupingBy(Field.Choice::heading, TreeMap::new, Collectors.toList()));
    }

    private static String heading(String name, Class<?> command) {
        String area =
                command.getPackageName().substring(command.getPackageName().lastIndexOf('.') + 1);
        return requireNonNullElseGet(
                Labels.hint("area." + name),
                () -> requireNonNullElse(Labels.hint("area." + area), Labels.spaced(area)));
    }

    /** A command that says nothing of who plays it is the GM's alone. */
    private static boolean isOffered(String name, Class<?> command, Author reader) {
        boolean playable = Arrays.stream(command.getMethods())
                .anyMatch(method ->
                        method.getName().equals("playedBy") && method.getDeclaringClass() != GameCommand.class);
        return reader.isGm() || (reader.role() == Role.PLAYER && (playable || Proposal.isAskable(name)));
    }
}
