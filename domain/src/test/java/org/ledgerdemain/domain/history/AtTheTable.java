package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.goblins.BeginResearch;
import org.ledgerdemain.domain.history.HistoryCorrected.Amendment;
import org.ledgerdemain.domain.money.Borrow;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.rulebook.SpellId;

/** A campaign of Goblins &amp; Greatswords whose entry 2 adds Ilsa: a level-5 mage with INT 15 and 1,000 sp. */
abstract class AtTheTable {
    static final String WHY = "A slip of the pen";
    static final CasterId ILSA = new CasterId("ilsa");
    static final CasterId ODO = new CasterId("odo");
    static final PartyId GUILD = new PartyId("guild");
    static final SpellId KINDLE = new SpellId("kindle");
    static final ProjectId FIRST_TRY = new ProjectId("first-try");

    final Table table = Table.goblins().given(mage(ILSA, "Ilsa", 1_000));

    static AddCaster mage(@Nullable CasterId id, String name, long purse) {
        return new AddCaster(id, name, "mage", 5, 15, null, null, null, null, new Coins(purse), null);
    }

    static Command receive(long amount) {
        return new ReceiveMoney(ILSA, new Coins(amount));
    }

    static Command spend(long amount) {
        return new SpendMoney(ILSA, new Coins(amount));
    }

    static Borrow borrow(@Nullable String id, long amount) {
        return new Borrow(id == null ? null : new DebtId(id), ILSA.asParty(), GUILD, new Coins(amount), null, null);
    }

    static Command days(int days) {
        return new AdvanceClock(days, null, null);
    }

    /** Kindle is of order 1: 1,000 sp, 5 days, and a d20 at −1 for Ilsa. */
    static Command researchKindle() {
        return new BeginResearch(FIRST_TRY, ILSA, KINDLE, null, null, null, null);
    }

    static List<Instruction> instructions(Command... commands) {
        return Stream.of(commands).map(Instruction::of).toList();
    }

    static CorrectEntry strike(int entry) {
        return new CorrectEntry(entry, WHY, null, null);
    }

    static CorrectEntry correct(int entry, Command... replacement) {
        return new CorrectEntry(entry, WHY, instructions(replacement), null);
    }

    static InsertEntry insert(int after, Command command) {
        return new InsertEntry(after, WHY, Instruction.of(command), null);
    }

    static CorrectEntry answered(CorrectEntry correction, Map<Integer, Answer> answers) {
        return new CorrectEntry(correction.entry(), correction.reason(), correction.replacement(), answers);
    }

    static InsertEntry answered(InsertEntry insertion, Map<Integer, Answer> answers) {
        return new InsertEntry(insertion.after(), insertion.reason(), insertion.command(), answers);
    }

    static Step receiving(long amount) {
        return new Step(
                Instruction.of(receive(amount)), List.of(new MoneyReceived(ILSA, new Coins(amount))), List.of());
    }

    Chronicle chronicle() {
        return table.timeline().chronicle();
    }

    long purse() {
        return Purse.of(table.campaign(), ILSA).value();
    }

    /** The entries of this status. */
    List<Integer> entries(EntryStatus status) {
        return IntStream.rangeClosed(1, chronicle().size())
                .filter(entry -> chronicle().statusOf(entry) == status)
                .boxed()
                .toList();
    }

    /** The entry of each beat, in the order of the game. */
    List<Integer> order() {
        return table.timeline().beatsFrom(1).map(beat -> beat.entry().number()).toList();
    }

    List<Command> commandsOf(int entry) {
        return chronicle().stepsOf(entry).stream()
                .map(step -> step.command().command())
                .toList();
    }

    Step onlyStepOf(int entry) {
        assertThat(chronicle().stepsOf(entry)).hasSize(1);
        return chronicle().stepsOf(entry).get(0);
    }

    List<Amendment> newestAmendments() {
        return table.timeline().newest().correction().orElseThrow().amendments();
    }

    /** Each as its entry, rule, code and whether it can be let stand. Nothing may be recorded. */
    List<String> conflictsOf(Command correction) {
        Timeline before = table.timeline();
        Outcome outcome = table.when(correction).outcome();
        assertThat(outcome).isInstanceOf(Outcome.Conflicted.class);
        assertThat(table.timeline()).isSameAs(before);
        return ((Outcome.Conflicted) outcome)
                .conflicts().stream()
                        .map(it -> it.entry() + " " + it.refusal().type().rule() + " "
                                + it.refusal().type().code() + (it.overridable() ? ", can stand" : ""))
                        .toList();
    }

    Outcome preview(Command command) {
        return Clerk.preview(table.game(), table.timeline(), Table.GM, Instruction.of(command));
    }
}
