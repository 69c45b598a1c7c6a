package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.ledgerdemain.domain.dice.Dice;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.StartCampaign;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;

/** A campaign in memory, played as given / when / then. Every command goes the way that the service sends it. */
public final class Table {
    public static final Author GM = new Author("gm", "GM", Role.GM, List.of());

    private final Game game;
    private Timeline timeline = Timeline.EMPTY;
    private Dice dice = sides -> {
        throw new AssertionError("The server was not meant to roll");
    };

    public Table(MagicSystem system, Rulebook rulebook) {
        this.game = new Game(system);
        given(new StartCampaign("Test", rulebook));
    }

    public static Table goblins() {
        return new Table(new GoblinsAndGreatswords(), Rulebooks.of(GoblinsAndGreatswords.ID));
    }

    public static Table scrolls() {
        return new Table(new StudyScrollsSystem(), Rulebooks.of(StudyScrollsSystem.ID));
    }

    public Table rolling(Dice serverDice) {
        dice = serverDice;
        return this;
    }

    /** Each must be accepted. */
    public Table given(Command... commands) {
        Arrays.stream(commands).forEach(command -> when(command).thenAccepted());
        return this;
    }

    public Result when(Command command) {
        return when(GM, Instruction.of(command));
    }

    public Result whenOverridden(Command command) {
        return when(GM, Instruction.of(command).overriding("The GM says so"));
    }

    /** Records the instruction if it is accepted. */
    public Result when(Author author, Instruction instruction) {
        Outcome outcome = Clerk.decide(game, timeline, author, instruction, dice);
        if (outcome instanceof Outcome.Accepted accepted) {
            timeline = timeline.plus(timeline.draft(accepted.step(), author, Instant.EPOCH));
        }
        return new Result(outcome);
    }

    public Game game() {
        return game;
    }

    public Timeline timeline() {
        return timeline;
    }

    public Campaign campaign() {
        return timeline.today();
    }

    /** What came of a command. */
    public record Result(Outcome outcome) {
        public Step thenAccepted() {
            assertThat(outcome).isInstanceOf(Outcome.Accepted.class);
            return ((Outcome.Accepted) outcome).step();
        }

        /** Exactly these events, in this order. */
        public void then(Event... events) {
            assertThat(thenAccepted().events()).containsExactly(events);
        }

        /** Gives the refusal's detail. */
        public String thenRefused(String rule, String code) {
            assertThat(outcome).isInstanceOf(Outcome.Refused.class);
            Refusal refusal = ((Outcome.Refused) outcome).refusal();
            assertThat(refusal.type().code()).as(refusal.detail()).isEqualTo(code);
            assertThat(refusal.type().rule()).as(refusal.detail()).isEqualTo(rule);
            return refusal.detail();
        }
    }
}
