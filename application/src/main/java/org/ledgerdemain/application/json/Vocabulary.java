package org.ledgerdemain.application.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/** The class behind each name of a command or event. A class's own name is never stored. */
final class Vocabulary {
    static final RefusalType UNKNOWN_COMMAND =
            RefusalType.of(RefusalType.Kind.MALFORMED, "unknown-command", "Unknown command");
    static final RefusalType WRONG_SYSTEM =
            RefusalType.impossible("wrong-system", "C10", "A command of another magic system");

    private final Games games;
    private final List<Upcaster> upcasters;
    private final Map<String, Class<? extends Event>> events = new HashMap<>();
    private final Map<Class<?>, String> systems = new HashMap<>();

    Vocabulary(Games games, List<Upcaster> upcasters) {
        this.games = games;
        this.upcasters = upcasters;
        for (Game game : games.all()) {
            game.events().forEach((name, type) -> {
                Class<?> other = events.put(name, type);
                if (other != null && !other.equals(type)) {
                    throw new IllegalStateException(type + " and " + other + " have the same name");
                }
            });
            game.commands().values().stream()
                    .filter(type -> !Game.commonCommands().containsValue(type))
                    .forEach(type -> systems.put(type, game.system().id()));
        }
    }

    Class<? extends Event> event(String name) {
        return known(events.get(name), name);
    }

    Optional<String> systemOf(Command command) {
        return Optional.ofNullable(systems.get(command.getClass()));
    }

    Class<? extends Command> storedCommand(String name, @Nullable String system) {
        return known(
                (system == null
                                ? Game.commonCommands()
                                : known(games.find(system).orElse(null), system).commands())
                        .get(name),
                name);
    }

    /** The command that a client names. Starting a campaign has a route of its own. */
    Class<? extends Command> sentCommand(String name, Game game) {
        Class<? extends Command> type = game.commands().get(name);
        if (type != null && type != StartCampaign.class) {
            return type;
        }
        for (Game other : games.all()) {
            if (type == null && other.commands().containsKey(name)) {
                throw WRONG_SYSTEM
                        .because(
                                "{} is a command of {}, and this campaign plays {}. Use a command of its own system.",
                                name,
                                other.system().id(),
                                game.system().id())
                        .raise();
            }
        }
        String known = game.commands().keySet().stream()
                .filter(it -> !it.equals("StartCampaign"))
                .collect(joining(", "));
        throw UNKNOWN_COMMAND
                .because("type \"{}\" is no command. This campaign takes: {}.", BadInput.clip(name), known)
                .raise();
    }

    ObjectNode upcast(Class<?> type, int revision, ObjectNode fields) {
        Named named = Catalog.nameOf(type);
        ObjectNode upcast = fields;
        for (int from = revision; from != named.revision(); from++) {
            int step = from;
            upcast = known(
                            upcasters.stream()
                                    .filter(it -> it.type().equals(type) && it.from() == step)
                                    .findFirst()
                                    .orElse(null),
                            named.value() + " of revision " + revision)
                    .change()
                    .apply(upcast);
        }
        return upcast;
    }

    private static <T> T known(@Nullable T found, String name) {
        if (found == null) {
            throw new UnreadableData("it holds " + BadInput.clip(name)
                    + ", which this version does not know. A newer version of Ledgerdemain may");
        }
        return found;
    }
}
