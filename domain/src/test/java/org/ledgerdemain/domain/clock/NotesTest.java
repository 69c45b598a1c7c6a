package org.ledgerdemain.domain.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.ledgerdemain.domain.Names.BORS;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.NOBODY;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.Plays.member;
import static org.ledgerdemain.domain.Plays.playerOf;

import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.RecordDeath;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.money.Debt;

class NotesTest {
    private static final NoteId NOTE = new NoteId("note");
    private static final Dues RENT = new Dues(BORS.asParty(), GUILD, coins(15));

    private final Table table = Table.goblins().given(member(BORS, 100), guild());

    @Test
    @DisplayName("C22: a note is an entry with only words")
    void words() {
        table.when(new RecordNote(NOTE, "The duke is ill", null, null, null, null))
                .then(new NoteEvent.NoteRecorded(NOTE, "The duke is ill", null, null, null, null));

        assertThat(Agenda.of(table.campaign())).isEmpty();
        table.when(new DismissReminder(NOTE, null)).thenRefused("C22", "nothing-to-dismiss");
    }

    @Test
    @DisplayName(
            "C22: the move to the next thing due stops at a reminder's dawn, and it stays on the agenda until it is ticked off")
    void reminder() {
        table.given(hours(5), reminder(9, null, null), new AdvanceToNext(null));
        assertThat(table.now()).isEqualTo(GameTime.dawnOf(9));

        assertThat(Agenda.of(table.given(days(25)).campaign()))
                .containsExactly(new Agenda.Due(GameTime.dawnOf(9), Agenda.DueKind.REMINDER, NOTE, Agenda.NOBODY));
        assertThat(Agenda.of(table.given(new DismissReminder(NOTE, null)).campaign()))
                .isEmpty();
    }

    @Test
    @DisplayName("C22: a sum is owed on each day of a reminder that repeats, and nothing is collected")
    void rent() {
        table.given(reminder(3, 7, RENT), days(20));

        assertThat(Debt.ALL.open(table.campaign()))
                .extracting(Debt::since, debt -> debt.terms().dueDay(), Debt::outstanding)
                .containsExactly(
                        tuple(GameTime.dawnOf(3), 3, coins(15)),
                        tuple(GameTime.dawnOf(10), 10, coins(15)),
                        tuple(GameTime.dawnOf(17), 17, coins(15)));
        assertThat(table.purse(BORS)).isEqualTo(100);
        assertThat(Agenda.of(table.campaign()))
                .filteredOn(due -> due.kind() == Agenda.DueKind.REMINDER)
                .containsExactly(new Agenda.Due(GameTime.dawnOf(24), Agenda.DueKind.REMINDER, NOTE, BORS.asParty()));
    }

    @Test
    @DisplayName("C22: the dead owe no more")
    void dead() {
        table.given(reminder(1, 7, RENT), new RecordDeath(BORS), days(20));

        assertThat(Debt.ALL.open(table.campaign())).hasSize(1);
    }

    @Test
    @DisplayName("C22: one that repeats is ticked off each time, or dismissed for good")
    void repeats() {
        table.given(reminder(2, 7, null))
                .when(new DismissReminder(NOTE, null))
                .thenRefused("C22", "nothing-to-dismiss");
        table.given(days(1), new DismissReminder(NOTE, null), new AdvanceToNext(null));
        assertThat(table.now()).isEqualTo(GameTime.dawnOf(9));

        table.given(new DismissReminder(NOTE, true))
                .when(new AdvanceToNext(null))
                .thenRefused("C1", "nothing-comes-due");
    }

    @Test
    @DisplayName("C22: a day that has passed needs an override, and then all its days come at once")
    void past() {
        table.given(days(9)).when(reminder(9, null, null)).thenRefused("C22", "due-day-past");

        table.whenOverridden(reminder(3, 7, RENT)).thenAccepted();
        assertThat(Debt.ALL.open(table.campaign())).hasSize(2);
    }

    @Test
    @DisplayName("C22: a player makes and dismisses notes about their own, with no sum")
    void players() {
        Author player = playerOf(BORS);

        table.when(player, RecordNote.of("About no one", null)).thenRefused(null, "not-allowed");
        table.when(player, new RecordNote(null, "Rent", BORS, 2, null, RENT)).thenRefused(null, "not-allowed");
        table.fork()
                .given(new RecordNote(NOTE, "Rent", BORS, 2, null, RENT))
                .when(player, new DismissReminder(NOTE, null))
                .thenRefused(null, "not-allowed");
        table.when(player, new RecordNote(NOTE, "Fetch the armour", BORS, 2, null, null))
                .thenAccepted();
        table.when(player, new DismissReminder(NOTE, null)).then(new NoteEvent.ReminderDismissed(NOTE, true));
    }

    @Test
    void aSumNeedsTwoPartiesAndADay() {
        table.when(reminder(2, null, new Dues(GUILD, GUILD, coins(1)))).thenRefused("C4", "same-party");
        table.when(new RecordNote(null, "Words", NOBODY, null, null, null)).thenRefused("C11", "unknown-id");
        assertThatThrownBy(() -> reminder(null, null, RENT)).hasMessageStartingWith("dueDay");
        assertThatThrownBy(() -> reminder(null, 7, null)).hasMessageStartingWith("dueDay");
    }

    @Test
    void remindersHaveLimits() {
        table.given(reminder(2, 1, null))
                .when(days(Limits.REMINDERS_IN_A_MOVE + 1))
                .thenRefused(null, "limit-reached");
        table.given(days(Limits.REMINDERS_IN_A_MOVE));
        IntStream.range(1, Limits.REMINDERS).forEach(n -> table.given(RecordNote.of("Later", 9_999)));

        table.when(RecordNote.of("One more", 9_999)).thenRefused(null, "limit-reached");
    }

    private static RecordNote reminder(Integer day, Integer every, Dues dues) {
        return new RecordNote(NOTE, "Rent", null, day, every, dues);
    }
}
