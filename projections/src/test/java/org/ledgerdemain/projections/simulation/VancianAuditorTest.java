package org.ledgerdemain.projections.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.projections.simulation.AuditorTest.audit;
import static org.ledgerdemain.projections.simulation.AuditorTest.plant;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.vancian.VancianMagic;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.Service;
import org.ledgerdemain.projections.simulation.auditor.Audit;

/** As {@link AuditorTest}, for Vancian magic. A script's first line is entry 2. */
class VancianAuditorTest {
    private static final Played MEMORY = vancian("""
            AddCaster caster: ilsa, name: Ilsa, class: magic-user, level: 4
            GrantSpell caster: ilsa, spell: light
            GrantSpell caster: ilsa, spell: web
            GrantSpell caster: ilsa, spell: knock
            MemorizeSpells caster: ilsa, spells: [light, light, web, knock], reversed: [light]
            DisruptCasting caster: ilsa, spell: light
            CastSpell caster: ilsa, spell: light, reversed: true, effect: dark
            ChangeLevel caster: ilsa, level: 3
            BeginMorning note: With the book
            CastSpell caster: ilsa, spell: web, effect: web
            LoseItem item: ilsa-book
            BeginMorning note: Without it
            AddCaster caster: hag, name: Hag, class: cleric, level: 6, npc: true
            CastSpell caster: hag, spell: bless, effect: bless
            """);

    private static final Played CLASSES = vancian("""
            ChangeRules changes: {classes: {seer: {list: cleric, magic: divine}}, tables: {seer-slots: {3: [1, 0, 0, 0, 0, 0, 0, 0, 1]}}}
            ChangeRules changes: {tables: {bonus-slots: {16: [2, 1]}}}
            AddCaster caster: ora, name: Ora, class: seer, level: 20, intelligence: 9, wisdom: 17
            AddCaster caster: wen, name: Wen, class: elf, level: 12, intelligence: 9, wisdom: 17
            """);

    private static final Played WORK = vancian("""
            AddCaster caster: ilsa, name: Ilsa, class: magic-user, level: 9, purse: 50000
            ChangeRules changes: {options: {copying: true}}
            GrantSpell caster: ilsa, spell: read-magic
            GrantSpell caster: ilsa, spell: fire-ball
            MemorizeSpells caster: ilsa, spells: [read-magic]
            PlaceItem item: found, name: Scroll, kind: scroll, holder: ilsa, spells: [web, sleep]
            CastSpell caster: ilsa, spell: read-magic
            BeginCopying project: copy, caster: ilsa, item: found, spell: web
            AdvanceClock days: 2
            BeginCrafting item: wand, caster: ilsa, kind: wand, spell: fire-ball, uses: 20
            AdvanceClock days: 420
            RollAttempt research: wand, roll: 85
            BeginResearch research: r1, caster: ilsa, spell: knock
            AdvanceClock days: 28
            RollAttempt research: r1, roll: 86
            LearnFromMentor project: lesson, caster: ilsa, spell: light
            AdvanceClock days: 7
            BeginCrafting item: made, caster: ilsa, kind: scroll, spell: light, uses: 3, price: 100, days: 1, chance: 40
            AdvanceClock days: 1
            RollAttempt research: made, roll: 40
            UseItem caster: ilsa, item: made, spell: light, effect: light
            UseItem caster: ilsa, item: wand
            LoseItem item: ilsa-book
            BeginRewriting project: again, caster: ilsa
            """);

    @Test
    void reckonsWhatIsInMind() {
        assertThat(agreed(MEMORY).figures())
                .containsEntry("copies of ilsa", "[light, light]")
                .containsEntry("slots of ilsa, order 1", "2 of 2")
                .containsEntry("slots of ilsa, order 2", "0 of 1")
                .containsEntry("slots of hag, order 2", "1 of 2");
    }

    @Test
    void tellsTheMorningFromQueuedWorkThatBeginsAtItsDawn() {
        Played campaign = vancian("""
                AddCaster caster: ora, name: Ora, class: cleric, level: 2
                AddMember member: bors, name: Bors
                MemorizeSpells caster: ora, spells: [cure-light-wounds]
                CastSpell caster: ora, spell: cure-light-wounds
                BeginWork project: drill, caster: bors, title: Drill, days: 1
                QueueWork command: {type: BeginWork, project: nap, caster: bors, title: A nap, days: 1}
                BeginMorning note: Day 2
                """);

        assertThat(agreed(campaign).figures())
                .containsEntry("copies of ora", "[cure-light-wounds]")
                .containsKey("terms of nap");
    }

    @Test
    void letsAnOverriddenMorningReachTheDead() {
        Played campaign = vancian("""
                AddCaster caster: ora, name: Ora, class: cleric, level: 2
                MemorizeSpells caster: ora, spells: [cure-light-wounds]
                CastSpell caster: ora, spell: cure-light-wounds
                RecordDeath caster: ora
                BeginMorning casters: [ora], override: She walks again
                """);

        assertThat(agreed(campaign).figures()).containsEntry("copies of ora", "[cure-light-wounds]");
    }

    @Test
    void endsAnOverridesExtraCopyWhenTheSlotsChange() {
        Played campaign = vancian("""
                AddCaster caster: ora, name: Ora, class: cleric, level: 2
                MemorizeSpells caster: ora, spells: [cure-light-wounds, remove-fear], override: A blessing
                ChangeLevel caster: ora, level: 3
                """);

        assertThat(agreed(campaign).figures()).containsEntry("copies of ora", "[cure-light-wounds]");
    }

    @Test
    void reckonsTheSlotsOfAnyClass() {
        assertThat(agreed(CLASSES).figures())
                .containsEntry("slots of ora, order 1", "0 of 3")
                .doesNotContainKey("slots of ora, order 2")
                .containsEntry("slots of ora, order 9", "0 of 1")
                .containsEntry("slots of wen, order 1", "0 of 3")
                .containsEntry("slots of wen, order 5", "0 of 2");
    }

    @Test
    void reckonsEachKindOfWork() {
        assertThat(agreed(WORK).figures())
                .containsEntry("terms of copy", "1000 for " + 2 * 24 + " hours")
                .containsEntry("terms of wand", "30000 for " + 420 * 24 + " hours")
                .containsEntry("terms of r1", "2000 for " + 28 * 24 + " hours")
                .containsEntry("terms of lesson", "0 for " + 7 * 24 + " hours")
                .containsEntry("terms of made", "100 for 24 hours")
                .containsEntry("terms of again", "7000 for " + 49 * 24 + " hours")
                .containsEntry("purse of ilsa", String.valueOf(50000 - 1000 - 30000 - 2000 - 100 - 7000))
                .containsEntry("result of wand", "SUCCEEDED")
                .containsEntry("result of r1", "FAILED")
                .containsEntry("modifier of made", "40")
                .containsEntry("item found", "held by ilsa, owned by ilsa, spells [sleep], charges not counted")
                .containsEntry("item made", "held by ilsa, owned by ilsa, spells [light, light], charges not counted")
                .containsEntry("item wand", "held by ilsa, owned by ilsa, spells [fire-ball], charges 19")
                .containsEntry("effect light", "light of ilsa: 7 turns");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            6  | 'reversed':true  | 'reversed':false | (MemorizeSpells): copies memorized: recorded [ilsa knock, ilsa light, ilsa light, ilsa web], but
            7  | 'reversed':false | 'reversed':true  | (DisruptCasting): copies used: recorded [ilsa light in reverse], but the rules give [ilsa light]
            8  | 'turns':10       | 'turns':6        | (CastSpell): effect started: recorded 6 turns, but the rules give 10 turns
            9  | 'knock'          | 'web'            | (ChangeLevel): copies slipped: recorded [ilsa web], but the rules give [ilsa knock]
            10 | 'web'            | 'knock'          | (BeginMorning): copies memorized: recorded [ilsa knock, ilsa light, ilsa light in reverse], but
            11 | CopyUsed         | WritingRead      | (CastSpell): copies used: recorded [], but the rules give [ilsa web]
            13 | 'copies':[       | 'copies':[{'spell':'web'}, | (BeginMorning): copies memorized: recorded [ilsa light, ilsa light in reverse, ilsa web], but
            15 | 'order':2        | 'order':1        | (CastSpell): slots spent: recorded [hag order 1], but the rules give [hag order 2]
            """)
    void namesAnErrorOfMemory(int entry, String right, String wrong, String finding) {
        assertNamed(MEMORY, entry, right, wrong, finding);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4 | [3,0,  | [3,1, | (AddCaster): slots granted to ora: recorded [3, 1, 0, 0, 0, 0, 0, 0, 1], but the rules give [3, 0, 0, 0, 0, 0, 0, 0, 1]
            4 | 0,0,1] | 0,1]  | (AddCaster): slots granted to ora: recorded [3, 0, 0, 0, 0, 0, 0, 1], but
            5 | [3,3,3 | [5,4,3 | (AddCaster): slots granted to wen: recorded [5, 4, 3, 3, 2, 0], but the rules give [3, 3, 3, 3, 2, 0]
            """)
    void namesAnErrorOfSlots(int entry, String right, String wrong, String finding) {
        assertNamed(CLASSES, entry, right, wrong, finding);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            9  | 'value':1000  | 'value':500  | (BeginCopying): price of copy: recorded 500, but the rules give 1000
            9  | SpellErased   | WritingRead  | (BeginCopying): spells erased: recorded [], but the rules give [web from found]
            11 | 'value':10080 | 'value':504  | (BeginCrafting): hours of wand: recorded 504, but the rules give 10080
            11 | 'amount':30000 | 'amount':1500 | (BeginCrafting): money moved: recorded {ilsa=-1500}, but the rules give {ilsa=-30000}
            13 | 'charges':20  | 'charges':19 | (RollAttempt): item made: recorded wand, held by ilsa, owned by ilsa, spells [fire-ball], charges 19, but
            13 | 'succeeded':true | 'succeeded':false | (RollAttempt): success of wand: recorded false, but the rules give true
            14 | 'value':85    | 'value':90   | (BeginResearch): chance of r1: recorded 90, but the rules give 85
            16 | 'roll':86     | 'roll':85    | (RollAttempt): result of r1: recorded [ResearchFailed], but the rules give [ResearchSucceeded]
            17 | 'value':168   | 'value':24   | (LearnFromMentor): hours of lesson: recorded 24, but the rules give 168
            21 | 'light','light','light' | 'light' | (RollAttempt): item made: recorded made, held by ilsa, owned by ilsa, spells [light], charges
            25 | 'value':7000  | 'value':4000 | (BeginRewriting): price of again: recorded 4000, but the rules give 7000
            25 | 'web',        | 'knock',     | (BeginRewriting): spells to rewrite: recorded [fire-ball, knock, light, read-magic], but
            """)
    void namesAnErrorOfWork(int entry, String right, String wrong, String finding) {
        assertNamed(WORK, entry, right, wrong, finding);
    }

    @Test
    void namesACastWithNoCopy() {
        assertThat(audit(plant(MEMORY.export(Table.GM), 11, "'spell':'web'", "'spell':'knock'"))
                        .findings())
                .contains("entry 11 (CastSpell): ilsa has no copy left of knock");
    }

    @Test
    void namesMoreCopiesThanSlots() {
        assertThat(audit(plant(MEMORY.export(Table.GM), 6, "'knock'", "'sleep'"))
                        .findings())
                .contains("entry 6 (MemorizeSpells): ilsa has too few slots of order 1");
    }

    private static void assertNamed(Played campaign, int entry, String right, String wrong, String finding) {
        assertThat(audit(plant(campaign.export(Table.GM), entry, right, wrong)).findings())
                .singleElement()
                .asString()
                .startsWith("entry " + entry + " " + finding);
    }

    /** The auditor's reckoning, once the events and the views are found to agree with it. */
    private static Audit agreed(Played campaign) {
        new Inspection(campaign, List.of()).audit();
        return audit(campaign.export(Table.GM));
    }

    private static Played vancian(String commands) {
        return Service.SHARED.start(VancianMagic.ID).given(commands);
    }
}
