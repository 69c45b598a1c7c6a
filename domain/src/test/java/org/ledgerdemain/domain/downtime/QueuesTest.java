package org.ledgerdemain.domain.downtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.comeBack;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.number;
import static org.ledgerdemain.domain.Plays.playerOf;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.Plays.spendDownTo;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.invest;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Plays;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.clock.ClockEvent.ClockAdvanced;
import org.ledgerdemain.domain.clock.ClockEvent.ClockStopped;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.scrolls.BeginScribing;
import org.ledgerdemain.domain.scrolls.Scroll;

class QueuesTest {
    private static final QueuedId SECOND = new QueuedId("second");
    private static final QueuedId THIRD = new QueuedId("third");

    private final Table table = Table.scrolls().given(magicUser(ILSA, 3), member(BORS, 100));

    @Test
    @DisplayName("C20: other work is a project with a title, a time and a price, and no roll")
    void otherWork() {
        table.when(work("work", BORS, 5, 30))
                .then(
                        new WorkBegun(WORK, BORS, "Brewing", Receipt.flat("C20", 30, 5)),
                        new MoneySpent(BORS, coins(30), WORK));
        assertThat(table.when(work("next", BORS, 1, 0)).thenRefused("C5", "already-booked"))
                .startsWith("Bors is booked for “Brewing” until day 6.");
        table.given(days(2), setOut(BORS), days(10), comeBack(BORS), days(3));

        assertThat(table.project(WORK).status()).isEqualTo(ProjectStatus.DONE);
        assertThat(table.project(WORK).endsAt()).isEqualTo(GameTime.dawnOf(16));
        table.when(work("next", BORS, 1, 71)).thenRefused("C3", "insufficient-funds");
        table.when(playerOf(BORS), work("next", BORS, 1, 0)).thenRefused(null, "not-allowed");
    }

    @Test
    @DisplayName(
            "C21: of three scribings with 250 gp, one move of 21 days makes two scrolls, and the third waits for money")
    void threeScrolls() {
        table.given(
                spendDownTo(ILSA, 250),
                scribe("first"),
                new QueueWork(scribe("second")),
                new QueueWork(scribe("third")));

        table.when(days(21))
                .thenIncludes(
                        new ClockStopped(GameTime.dawnOf(8), new ProjectId("first"), null),
                        new QueueEvent.QueuedWorkBegun(SECOND),
                        new ClockStopped(GameTime.dawnOf(15), SECOND.asProject(), null),
                        new QueueEvent.QueuedWorkHeld(THIRD, "insufficient-funds"),
                        new ClockAdvanced(Hours.ofDays(21)),
                        new DawnCame(List.of()));

        assertThat(Stream.of("first", "second", "third").filter(id -> Scroll.ALL.has(table.campaign(), scroll(id))))
                .containsExactly("first", "second");
        assertThat(table.purse(ILSA)).isEqualTo(50);
        table.when(days(1)).then(new ClockAdvanced(Hours.ofDays(1)), new DawnCame(List.of()));
        table.given(new ReceiveMoney(ILSA, coins(50)));
        assertThat(table.project(THIRD.asProject()).begun()).isEqualTo(GameTime.dawnOf(23));
        assertThat(table.purse(ILSA)).isZero();
    }

    @Test
    @DisplayName("C21: work is priced when it begins, by the rules of that hour")
    void pricedLate() {
        table.given(scribe("first"), new QueueWork(scribe("second")), number("scribing-price-per-order", 130), days(7));

        assertThat(table.purse(ILSA)).isEqualTo(Plays.RICH - 100 - 130);
    }

    @Test
    @DisplayName("C21: work that is refused holds up what is behind it, until it is moved or dropped")
    void heldUp() {
        table.given(new QueueWork(work("second", BORS, 2, 500)), new QueueWork(work("third", BORS, 2, 10)), days(30));
        assertThat(table.purse(BORS)).isEqualTo(100);

        table.fork()
                .when(playerOf(BORS), new QueueCommand.DropQueuedWork(SECOND))
                .thenIncludes(new QueueEvent.QueuedWorkBegun(THIRD));
        table.fork()
                .when(playerOf(BORS), new QueueCommand.MoveQueuedWork(SECOND, null))
                .thenIncludes(new QueueEvent.QueuedWorkBegun(THIRD));
        table.when(playerOf(ILSA), new QueueCommand.DropQueuedWork(SECOND)).thenRefused(null, "not-allowed");
        table.when(new QueueCommand.MoveQueuedWork(THIRD, SECOND)).thenIncludes(new QueueEvent.QueuedWorkBegun(THIRD));
        table.when(new QueueCommand.DropQueuedWork(THIRD)).thenRefused("C21", "not-in-the-queue");
    }

    @Test
    @DisplayName("C21: a queue waits while its worker is away, and paused work goes on before it")
    void away() {
        table.given(
                work("work", BORS, 2, 0),
                setOut(BORS),
                new QueueWork(work("second", BORS, 2, 0)),
                days(9),
                comeBack(BORS),
                days(9));

        assertThat(table.project(SECOND.asProject()).begun()).isEqualTo(GameTime.dawnOf(12));
    }

    @Test
    @DisplayName("C21: a player queues what they may begin")
    void players() {
        table.when(playerOf(ILSA), new QueueWork(scribe("first")))
                .thenIncludes(new QueueEvent.QueuedWorkBegun(new QueuedId("first")));
        table.when(playerOf(ILSA), new QueueWork(work("second", ILSA, 2, 0))).thenRefused(null, "not-allowed");
    }

    @Test
    @DisplayName("C21: work that ends at dawn is followed then, and not after the morning's study")
    void atDawn() {
        table.given(work("work", BORS, 1, 0), new QueueWork(work("second", BORS, 1, 0)), new BeginMorning(null, null));

        assertThat(table.now()).isEqualTo(new GameTime(2, 1));
        assertThat(table.project(SECOND.asProject()).begun()).isEqualTo(GameTime.dawnOf(2));
    }

    @Test
    void whatNoWaitingMendsIsRefusedAtOnce() {
        table.given(scribe("first"), new QueueWork(scribe("second")), new QueueWork(work("third", BORS, 2, 500)));

        table.when(new QueueWork(new BeginScribing(null, ILSA, spell("no-such"))))
                .thenRefused("C11", "unknown-id");
        table.when(new QueueWork(invest(null, ILSA, "sleep", 1)).withId("second"))
                .thenRefused(null, "id-taken");
        table.when(work("second", BORS, 1, 0)).thenRefused(null, "id-taken");
        table.when(new QueueCommand.MoveQueuedWork(SECOND, THIRD)).thenRefused("C21", "not-in-the-queue");
    }

    @Test
    void aQueueHasALimit() {
        IntStream.rangeClosed(0, Limits.QUEUED_WORK)
                .forEach(n -> table.given(new QueueWork(work("work-" + n, BORS, 1, 0))));

        table.when(new QueueWork(work("next", BORS, 1, 0))).thenRefused(null, "limit-reached");
        assertThat(GameTime.now(Queues.foresee(table.game(), table.campaign())))
                .isEqualTo(GameTime.dawnOf(1 + Limits.QUEUED_WORK));
    }

    @Test
    @DisplayName("C21: a correction of the purse changes what a later move began")
    void corrected() {
        table.given(
                spendDownTo(ILSA, 250),
                scribe("first"),
                new QueueWork(scribe("second")),
                new QueueWork(scribe("third")),
                days(21));

        table.given(new CorrectEntry(4, "She had more", List.of(Instruction.of(spendDownTo(ILSA, 350))), null));

        assertThat(table.project(THIRD.asProject()).endsAt()).isEqualTo(GameTime.dawnOf(22));
        assertThat(table.purse(ILSA)).isEqualTo(50);
    }

    private static BeginScribing scribe(String id) {
        return new BeginScribing(scroll(id), ILSA, spell("sleep"));
    }

    private static BeginWork work(String id, CasterId worker, int days, long cost) {
        return new BeginWork(new ProjectId(id), worker, "Brewing", days, coins(cost));
    }
}
