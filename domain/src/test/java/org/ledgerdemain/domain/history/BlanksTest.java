package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.CloseSession;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.OpenSession;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.domain.secrecy.SecrecyCommand;

class BlanksTest extends AtTheTable {
    private static final Command OPEN = new OpenSession(null, null);
    private static final Command CLOSE = new CloseSession();

    @BeforeEach
    void addTheGuildAsEntry3() {
        table.given(new AddContact(null, "Guild"));
    }

    @Test
    void aNamedThingIsKnownByItsNameAndAnyOtherByItsEntry() {
        table.given(mage(null, "Odo", 0), mage(null, "Odo", 0), borrow(null, 1), borrow("debt-8", 1), borrow(null, 1));

        assertThat(Stream.of(4, 5, 6, 7, 8)
                        .map(entry -> chronicle().entry(entry).command()))
                .containsExactly(
                        mage(ODO, "Odo", 0),
                        mage(new CasterId("odo-5"), "Odo", 0),
                        borrow("debt-6", 1),
                        borrow("debt-8", 1),
                        borrow("debt-8-2", 1));
    }

    @Test
    void aReplacementOfTheSameKindKeepsTheIdSoThatLaterEntriesFindIt() {
        table.given(
                borrow(null, 100),
                new RepayDebt(new DebtId("debt-4"), new Coins(50), null),
                correct(4, borrow(null, 80), borrow(null, 1), borrow(null, 2)));

        List<Command> filled = List.of(borrow("debt-4", 80), borrow("debt-6", 1), borrow("debt-6-2", 2));
        assertThat(commandsOf(4)).isEqualTo(filled);
        assertThat(chronicle().entry(6).command()).isEqualTo(correct(4, filled.toArray(Command[]::new)));
        assertThat(chronicle().statusOf(5)).isEqualTo(EntryStatus.STANDING);
    }

    @Test
    void theIdStaysWithTheCommandThatCarriesTheOldOneOn() {
        table.given(borrow(null, 100), borrow(null, 200));

        table.given(
                correct(4, borrow(null, 1), borrow("debt-4", 80)),
                correct(5, borrow(null, 2), receive(1), borrow(null, 200)));

        assertThat(commandsOf(4)).containsExactly(borrow("debt-6", 1), borrow("debt-4", 80));
        assertThat(commandsOf(5)).containsExactly(borrow("debt-7", 2), receive(1), borrow("debt-5", 200));
    }

    @Test
    void ofTwoLikeCommandsTheFirstKeepsTheId() {
        table.given(borrow(null, 100), correct(4, borrow(null, 100), borrow(null, 100)));

        assertThat(commandsOf(4)).containsExactly(borrow("debt-4", 100), borrow("debt-5", 100));
    }

    @Test
    void aStruckEntryComesBackWithItsId() {
        table.given(borrow(null, 100), strike(4), correct(4, borrow(null, 100)));

        assertThat(chronicle().statusOf(4)).isEqualTo(EntryStatus.STANDING);
    }

    @Test
    void anInsertionTakesNoIdThatALaterEntryHas() {
        table.given(mage(null, "Odo", 0), insert(2, mage(null, "Odo", 0)));

        assertThat(chronicle().entry(5).command()).isEqualTo(insert(2, mage(new CasterId("odo-5"), "Odo", 0)));
    }

    @Test
    void anAnswerIsRecordedWithItsIds() {
        table.given(receive(500), spend(1_500), receive(1));

        table.given(answered(
                strike(4),
                Map.of(
                        5,
                        new Answer.Replacement(instructions(borrow(null, 500), spend(1_500))),
                        6,
                        Answer.Ruling.STRIKE)));

        assertThat(chronicle().entry(7).command())
                .isEqualTo(answered(
                        strike(4),
                        Map.of(
                                5,
                                new Answer.Replacement(instructions(borrow("debt-7", 500), spend(1_500))),
                                6,
                                Answer.Ruling.STRIKE)));
    }

    @Test
    void gameSessionsAreNumberedAndKeepTheirNumbers() {
        table.given(OPEN, CLOSE, OPEN, CLOSE, receive(1), OPEN);
        assertThat(chronicle().entry(6).command()).isEqualTo(new OpenSession(2, null));

        table.given(answered(strike(4), Map.of(5, Answer.Ruling.STRIKE)), correct(6, new OpenSession(null, "Renamed")));
        table.given(correct(8, OPEN, CLOSE, OPEN, CLOSE));

        assertThat(GameSession.all(table.campaign()))
                .extracting(GameSession::number, GameSession::title)
                .containsExactly(tuple(2, "Renamed"), tuple(4, null), tuple(5, null), tuple(3, null));
    }

    @Test
    void aGameSessionThatIsSplitKeepsItsNumberForTheFirstPart() {
        table.given(OPEN, correct(4, OPEN, CLOSE, OPEN));

        assertThat(commandsOf(4)).containsExactly(new OpenSession(1, null), CLOSE, new OpenSession(2, null));
    }

    @Test
    void onlyAnEntryThatExistsCanBeRevealed() {
        table.when(new SecrecyCommand.RevealEntry(4)).thenRefused("C11", "unknown-id");
        table.when(new SecrecyCommand.RevealEntry(3)).thenAccepted();
    }

    @Test
    void anIdThatIsTakenEvenWithTheEntrysNumberIsCountedUp() {
        var lending = Table.goblins()
                .given(
                        mage(ILSA, "Ilsa", 0),
                        new AddContact(GUILD, "The Guild"),
                        borrow("debt-6", 1),
                        borrow("debt-6-2", 1));
        assertThat(lending.when(borrow(null, 1)).thenAccepted().command().command())
                .isEqualTo(borrow("debt-6-3", 1));
    }
}
