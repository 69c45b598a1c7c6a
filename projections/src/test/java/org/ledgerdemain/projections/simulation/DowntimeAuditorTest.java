package org.ledgerdemain.projections.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.projections.simulation.AuditorTest.audit;
import static org.ledgerdemain.projections.simulation.AuditorTest.plant;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.simulation.auditor.Audit;

/** As {@link AuditorTest}, for other work, queues and reminders. A script's first line is entry 2. */
class DowntimeAuditorTest {
    private static final Played SCRIBING = Played.scrolls().given("""
            AddCaster caster: wen, name: Wen, class: magic-user, level: 4, purse: 300
            DefineSpell spell: ward, name: Ward, order: 1, lists: [magic-user]
            GrantSpell caster: wen, spell: ward
            BeginScribing scroll: first, caster: wen, spell: ward
            QueueWork command: {type: BeginScribing, scroll: second, caster: wen, spell: ward}
            QueueWork command: {type: BeginScribing, scroll: third, caster: wen, spell: ward}
            ChangeRules changes: {numbers: {scribing-price-per-order: 150}}
            AdvanceClock days: 21
            """);

    private static final Played CHORES = Played.goblins().given("""
            AddMember member: bors, name: Bors, purse: 100
            BeginWork project: drill, caster: bors, title: Drill, days: 2, cost: 10
            QueueWork command: {type: BeginWork, project: brew, caster: bors, title: Brewing, days: 3, cost: 20}
            QueueWork command: {type: BeginWork, project: tower, caster: bors, title: A tower, days: 9, cost: 500}
            QueueWork command: {type: BeginWork, project: feast, caster: bors, title: A feast, days: 1, cost: 30}
            QueueWork command: {type: BeginWork, project: nap, caster: bors, title: A nap, days: 1}
            MoveQueuedWork work: feast, before: brew
            AdvanceClock days: 10
            DropQueuedWork work: tower
            """);

    private static final Played RENT = Played.goblins().given("""
            AddMember member: bors, name: Bors, purse: 100
            AddContact contact: inn, name: The inn
            RecordNote id: rent, text: Rent, dueDay: 3, everyDays: 7, dues: {debtor: bors, creditor: inn, amount: 12}
            RecordNote id: fair, text: The fair, dueDay: 30
            AdvanceClock days: 10
            DismissReminder reminder: fair
            RecordDeath caster: bors
            AdvanceClock days: 7
            DismissReminder reminder: rent, forGood: true
            AdvanceClock days: 30
            """);

    @Test
    void pricesQueuedWorkByTheRulebookOfItsHour() {
        assertThat(agreed(SCRIBING).figures())
                .containsEntry("terms of first", "100 for 168 hours")
                .containsEntry("terms of second", "150 for 168 hours")
                .containsEntry("purse of wen", "50")
                .containsEntry("queue of wen", "[third]");
    }

    @Test
    void followsAQueueThatIsReordered() {
        assertThat(agreed(CHORES).figures())
                .containsEntry("purse of bors", String.valueOf(100 - 10 - 30 - 20))
                .containsEntry("terms of nap", "0 for 24 hours")
                .doesNotContainKeys("terms of tower", "queue of bors");
    }

    @Test
    void reckonsDuesWhileBothSidesLive() {
        assertThat(agreed(RENT).figures())
                .containsEntry("debt day-3-rent", "bors owes inn 12 and interest of 0, overdue")
                .containsKey("debt day-10-rent")
                .containsEntry("purse of bors", "100")
                .doesNotContainKeys("debt day-17-rent", "next day of rent", "next day of fair");
    }

    @Test
    void agreesThatWhatIsDueAtDawnComesBeforeTheMorningsStudy() {
        Played morning = Played.scrolls().given("""
                AddCaster caster: wen, name: Wen, class: magic-user, level: 1
                BeginWork project: drill, caster: wen, title: Drill, days: 1
                QueueWork command: {type: BeginWork, project: brew, caster: wen, title: Brewing, days: 1}
                RecordNote id: fair, text: The fair, dueDay: 2
                BeginMorning note: Day 2
                """);

        assertThat(agreed(morning).figures()).containsKey("terms of brew").doesNotContainKey("next day of fair");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'value':150    | 'value':100  | (BeginScribing): price of second: recorded 100, but the rules give 150
            'amount':150   | 'amount':100 | (BeginScribing): money moved: recorded {wen=-100}, but the rules give {wen=-150}
            'value':168    | 'value':24   | (BeginScribing): hours of second: recorded 24, but the rules give 168
            """)
    void namesWrongTermsOfQueuedWork(String right, String wrong, String finding) {
        assertThat(findings(SCRIBING, 9, right, wrong)).first().isEqualTo("entry 9 " + finding);
    }

    /** The first three change an earlier entry, so that the events of the move are no longer what the rules give. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            8 | 'before':'brew' | 'before':'tower' | (AdvanceClock): feast begins out of turn: brew is first in the queue of bors
            5 | 'cost':500      | 'cost':40        | (AdvanceClock): tower is left waiting, though bors is free and can pay before day 11, hour 0
            2 | :100            | :59              | (BeginWork): the purse of bors is overdrawn: -1
            9 | 'day':3,'hour':0 | 'day':2,'hour':23 | (AdvanceClock): drill ends before its time is up
            9 | 'ProjectTimeUp' | 'WentAdventuring','caster':'bors' | (AdvanceClock): feast begins while bors is not free
            9 | 'day':3,'hour':0 | 'day':3,'hour':1 | (AdvanceClock): feast is left waiting, though bors is free and can pay before day 3, hour 1
            """)
    void namesAnErrorOfAQueue(int entry, String right, String wrong, String finding) {
        assertThat(findings(CHORES, entry, right, wrong)).anyMatch(it -> it.startsWith("entry 9 " + finding));
    }

    @Test
    void namesWorkThatWaitsWithNoReason() {
        assertThat(findings(SCRIBING, 9, "{'type':'QueuedWorkHeld'", "{'type':'Nothing'"))
                .contains(
                        "entry 9 (AdvanceClock): third is left waiting with no reason, though wen is free at day 22, hour 0, minute 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            6 | 'amount':12   | 'amount':13   | new debts: recorded [bors owes inn 13, bors owes inn 13], but the rules give [bors owes inn 12,
            6 | DebtIncurred  | Nothing       | new debts: recorded [], but the rules give [bors owes inn 12, bors owes inn 12]
            6 | 'dueDay':3    | 'dueDay':4    | reminders: recorded [rent on day 3 with a dues debt due on day 4,
            6 | 'day':3,'hour':0 | 'day':4,'hour':0 | time of rent: recorded day 4, hour 0, minute 0, but the rules give day 3, hour 0, minute 0
            9 | ReminderCame  | Nothing       | reminders: recorded [], but the rules give [rent on day 17]
            """)
    void namesAnErrorOfAReminder(int entry, String right, String wrong, String finding) {
        assertThat(findings(RENT, entry, right, wrong))
                .anyMatch(it -> it.startsWith("entry " + entry + " (AdvanceClock): " + finding));
    }

    private static List<String> findings(Played campaign, int entry, String right, String wrong) {
        return audit(plant(campaign.export(Table.GM), entry, right, wrong)).findings();
    }

    /** The auditor's reckoning, once the events and the views are found to agree with it. */
    private static Audit agreed(Played campaign) {
        new Inspection(campaign, List.of()).audit();
        return audit(campaign.export(Table.GM));
    }
}
