package org.ledgerdemain.domain;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Readiness;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.dice.Dice;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.PlannedCommand;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.rulebook.StartCampaign;
import org.ledgerdemain.domain.scrolls.Scroll;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;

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

    private Table(Game game, Timeline timeline, Dice dice) {
        this.game = game;
        this.timeline = timeline;
        this.dice = dice;
    }

    public static Table goblins() {
        return new Table(new GoblinsAndGreatswords(), Rulebooks.of(GoblinsAndGreatswords.ID));
    }

    public static Table scrolls() {
        return new Table(new StudyScrollsSystem(), Rulebooks.of(StudyScrollsSystem.ID));
    }

    public static Table vancian() {
        return new Table(new VancianMagic(), Rulebooks.of(VancianMagic.ID));
    }

    public Table rolling(Dice serverDice) {
        dice = serverDice;
        return this;
    }

    /** A second table that plays on from here by itself. */
    public Table fork() {
        return new Table(game, timeline, dice);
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

    public Result when(Author author, Command command) {
        return when(author, Instruction.of(command));
    }

    /** Records the instruction if it is accepted. */
    public Result when(Author author, Instruction instruction) {
        Outcome outcome = Clerk.decide(game, timeline, author, instruction, dice);
        if (outcome instanceof Outcome.Accepted accepted) {
            // An event that the catalog lacks could be recorded, and never read back.
            accepted.step()
                    .events()
                    .forEach(event -> assertThat(game.events()
                                    .get(Catalog.nameOf(event.getClass()).value()))
                            .isEqualTo(event.getClass()));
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

    public GameTime now() {
        return GameTime.now(campaign());
    }

    public Caster sheet(CasterId caster) {
        return Caster.ALL.get(campaign(), caster);
    }

    public Readiness readiness(CasterId caster) {
        return game.system().readiness(campaign(), sheet(caster));
    }

    public Map<SpellId, Knowledge.Known> known(CasterId caster) {
        return Knowledge.of(campaign(), caster).spells();
    }

    /** From the first order to the sixth, such as {@code 2 2 1 0 0 0}. */
    public String slotsLeft(CasterId caster) {
        SlotCounts left = game.system().slotsLeft(campaign(), caster);
        return Order.slotted().stream()
                .map(order -> String.valueOf(left.of(order)))
                .collect(joining(" "));
    }

    public long purse(CasterId caster) {
        return Purse.of(campaign(), caster).value();
    }

    public Debt debt(DebtId id) {
        return Debt.ALL.get(campaign(), id);
    }

    public Project project(ProjectId id) {
        return Project.ALL.get(campaign(), id);
    }

    public Receipt receipt(ProjectId id) {
        return project(id).work().receipt();
    }

    public Scroll scroll(ScrollId id) {
        return Scroll.ALL.get(campaign(), id);
    }

    public Plan plan(PlannedCommand research) {
        return research.plan(game, campaign(), false);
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

        /** These events in this order, among others. */
        public void thenIncludes(Event... events) {
            assertThat(thenAccepted().events()).containsSubsequence(events);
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
