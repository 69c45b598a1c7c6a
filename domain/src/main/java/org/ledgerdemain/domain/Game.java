package org.ledgerdemain.domain;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;

/** The common rules together with one magic system. Every question about the rules comes here. */
public final class Game {

    /** They are looked up, since they rest on this package. Their consequences run first, and the magic system's after them. */
    private static final List<Chapter> COMMON =
            List.of(ServiceLoader.load(Chapter.class, Chapter.class.getClassLoader())
                    .findFirst()
                    .orElseThrow());

    private static final Catalog COMMON_CATALOG = new Catalog(COMMON);

    private final MagicSystem system;
    private final Catalog catalog;

    public Game(MagicSystem system) {
        this.system = system;
        this.catalog =
                new Catalog(Stream.concat(COMMON.stream(), Stream.of(system)).toList());
    }

    /** The commands that every magic system has. */
    public static SortedMap<String, Class<? extends Command>> commonCommands() {
        return COMMON_CATALOG.commands();
    }

    public MagicSystem system() {
        return system;
    }

    /** Of the campaign's own rulebook. */
    public RulebookShape shapeIn(Campaign campaign) {
        return system.shapeOf(Rulebook.of(campaign));
    }

    public SortedMap<String, Class<? extends Command>> commands() {
        return catalog.commands();
    }

    public SortedMap<String, Class<? extends Event>> events() {
        return catalog.events();
    }

    /** The name of the game's own command of a kind that systems share, such as the one that begins research. */
    @Internal
    public Optional<String> commandOfKind(Class<? extends Command> kind) {
        return commandsOfKind(kind).stream().findFirst();
    }

    /** All of them, where it may have several. */
    @Internal
    public List<String> commandsOfKind(Class<? extends Command> kind) {
        return commands().entrySet().stream()
                .filter(command -> kind.isAssignableFrom(command.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Verdict decide(Campaign campaign, GameCommand command) {
        return decide(campaign, command, DiceSource.TYPED);
    }

    /** The verdict on the command itself, without what it would then set off, such as queued work. That never changes an objection. */
    @Internal
    public Verdict decideAlone(Campaign campaign, GameCommand command) {
        return new Decision(this, campaign, DiceSource.TYPED).run(command::decide);
    }

    public Verdict decide(Campaign campaign, GameCommand command, DiceSource dice) {
        return new Decision(this, campaign, dice).run(decision -> {
            command.decide(decision);
            decision.settle();
        });
    }

    /**
     * Works something out by the rules, such as a price, and records nothing.
     *
     * @throws RefusedException if the rules object on the way, unless it is to a breach and the GM overrides
     */
    public <T> T ask(Campaign campaign, boolean overriding, Function<Decision, T> question) {
        var decision = new Decision(this, campaign, DiceSource.TYPED);
        T answer = question.apply(decision);
        if (!overriding && !decision.breaches().isEmpty()) {
            throw decision.breaches().get(0).raise();
        }
        return answer;
    }

    void follow(GameEvent event, Decision decision) {
        catalog.consequencesOf(event).forEach(consequence -> consequence.accept(event, decision));
    }

    void settle(Decision decision) {
        catalog.standingRules().forEach(rule -> rule.accept(decision));
    }
}
