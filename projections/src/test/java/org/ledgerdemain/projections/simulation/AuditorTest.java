package org.ledgerdemain.projections.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.simulation.auditor.Audit;
import org.ledgerdemain.projections.simulation.auditor.Auditor;

/** The figures are the worked examples of the rules pages. */
class AuditorTest {
    private static final String GOBLINS = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, intelligence: 15, purse: 3000
            AddContact contact: guild, name: The guild
            Borrow debt: loan, debtor: ilsa, creditor: guild, amount: 95, interest: {percent: 10, everyDays: 7}
            DefineSpell spell: ember, name: Ember, order: 2, lists: [matter]
            GrantSpell caster: ilsa, spell: ember
            BeginResearch research: r1, caster: ilsa, spell: fire-burst, similarTo: [ember]
            AdvanceClock days: 15
            RollAttempt research: r1, roll: 13
            MemorizeSpells caster: ilsa, spells: [ember]
            CastSpell caster: ilsa, spell: ember
            SpendMoney caster: ilsa, amount: 700
            CorrectEntry entry: 12, reason: A slip, replacement: {type: SpendMoney, caster: ilsa, amount: 70}
            """).export(Table.GM);

    private static final String SCROLLS = Played.scrolls().given("""
            AddCaster caster: wen, name: Wen, class: magic-user, level: 4, intelligence: 16, purse: 13000
            DefineSpell spell: ward, name: Ward, order: 2, lists: [magic-user], common: false
            BeginResearch research: r1, caster: wen, spell: ward, investment: 12000
            AdvanceClock days: 14
            RollAttempt research: r1, roll: 61
            """).export(Table.GM);

    private static final String TREASURE = Played.scrolls().given("""
            AddCasters casters: [{caster: wen, name: Wen, class: magic-user, level: 1}], members: [{member: bors, name: Bors, purse: 40}]
            AddContact contact: chest, name: The chest
            AddFund fund: chest, name: The chest, purse: 900
            SplitTreasure coins: {pp: 10, gp: 100, ep: 7, sp: 255, cp: 1234}, shares: {wen: '1', bors: '1/2'}, remainder: chest
            SplitTreasure amount: 11, shares: {wen: '1', bors: '1'}
            """).export(Table.GM);

    private static final String DUNGEON = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 3
            DefineSpell spell: glow, name: Glow, order: 1, lists: [matter], duration: 6 turns + 1 per level
            DefineSpell spell: hum, name: Hum, order: 0, lists: [mind], duration: 'concentration, at most 6 rounds'
            DefineSpell spell: veil, name: Veil, order: 2, lists: [mind], duration: 1d6 turns + 1 per level
            GrantSpell caster: ilsa, spell: glow
            GrantSpell caster: ilsa, spell: hum
            MemorizeSpells caster: ilsa, spells: [glow]
            CastSpell caster: ilsa, spell: glow, effect: glow
            StartEffect effect: torch, name: Torch, turns: 6
            PassTurns turns: 8
            PlaceItem item: wand, name: Wand, kind: wand, holder: ilsa, charges: 7, spells: [veil], costs: [{spell: veil, charges: 2}]
            UseItem caster: ilsa, item: wand, spell: veil, effect: veil, rolls: [4]
            BeginFight allies: []
            CastSpell caster: ilsa, spell: hum, effect: first-hum
            NextRound note: Second round
            DisruptCasting caster: ilsa, spell: glow
            NextRound note: Third round
            CastSpell caster: ilsa, spell: hum, effect: hum
            NextRound note: Fourth round
            AddCaster caster: hag, name: Hag, class: mage, npc: true, slots: [3, 2]
            CastSpell caster: hag, spell: glow, effect: hag-glow
            """).export(Table.GM);

    private static final String ITEMS = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, purse: 3000
            AddCaster caster: hag, name: Hag, class: mage, level: 1, npc: true
            PlaceItem item: scroll, name: Scroll, kind: scroll, holder: hag, spells: [kindle, fire-burst]
            PlaceItem item: potion, name: Potion, kind: potion, holder: ilsa, description: It fizzes, duration: 1 hour
            PlaceItem item: rod, name: Rod, kind: rod, holder: hag, description: It hums
            LendItem item: scroll, to: ilsa
            UseItem caster: ilsa, item: scroll, spell: kindle
            UseItem caster: ilsa, item: potion, effect: fizz
            RecordDeath caster: hag
            BeginResearch research: r1, caster: ilsa, spell: fire-burst
            """).export(Table.GM);

    @Test
    void reckonsACampaignOfGoblinsAndGreatswords() {
        Audit audit = audit(GOBLINS);

        assertThat(audit.findings()).isEmpty();
        assertThat(audit.figures())
                .containsEntry("purse of ilsa", String.valueOf(3000 + 95 - 2000 - 70))
                .containsEntry("debt loan", "ilsa owes guild 95 and interest of 20")
                .containsEntry("slots of ilsa, order 2", "1 of 2")
                .containsEntry("terms of r1", "2000 for 264 hours")
                .containsEntry("modifier of r1", "-3")
                .containsEntry("result of r1", "SUCCEEDED");
    }

    @Test
    void reckonsACampaignOfStudyScrolls() {
        Audit audit = audit(SCROLLS);

        assertThat(audit.findings()).isEmpty();
        assertThat(audit.figures())
                .containsEntry("purse of wen", "1000")
                .containsEntry("slots of wen, order 1", "6 of 6")
                .containsEntry("slots of wen, order 2", "4 of 4")
                .containsEntry("terms of r1", "12000 for 336 hours")
                .containsEntry("modifier of r1", "60")
                .containsEntry("result of r1", "FAILED");
    }

    @Test
    void reckonsThePursesOfMembersAndFunds() {
        Audit audit = audit(TREASURE);

        assertThat(audit.findings()).isEmpty();
        assertThat(audit.figures())
                .containsEntry("purse of wen", String.valueOf(127 + 5))
                .containsEntry("purse of bors", String.valueOf(40 + 63 + 5 + 1))
                .containsEntry("purse of chest", String.valueOf(900 + 1));
    }

    @Test
    void reckonsTurnsRoundsAndWhatIsRunning() {
        Audit audit = audit(DUNGEON);

        assertThat(audit.findings()).isEmpty();
        assertThat(audit.figures())
                .containsEntry("clock", "day 1, hour 1, minute 20")
                .containsEntry("effect glow", "glow of ilsa: 1 turns")
                .containsEntry("effect veil", "veil of ilsa: 7 turns")
                .containsEntry("effect hum", "hum of ilsa: 5 rounds, while concentrating")
                .containsEntry("effect hag-glow", "glow of hag: 9 turns")
                .doesNotContainKeys("effect torch", "effect first-hum")
                .containsEntry("slots of ilsa, order 1", "0 of 2")
                .containsEntry("slots of hag, order 1", "2 of 3")
                .containsEntry("item wand", "held by ilsa, owned by ilsa, spells [veil], charges 5");
    }

    @Test
    void reckonsWhatIsLeftOfItems() {
        Audit audit = audit(ITEMS);

        assertThat(audit.findings()).isEmpty();
        assertThat(audit.figures())
                .containsEntry("item scroll", "held by ilsa, owned by hag, spells [fire-burst], charges not counted")
                .doesNotContainKeys("item potion", "item rod")
                .containsEntry("effect fizz", "no spell of ilsa: 6 turns")
                .containsEntry("modifier of r1", String.valueOf(-6 + 2));
    }

    @Test
    void namesAWrongOpeningPurseOfAFund() {
        assertThat(audit(plant(TREASURE, 4, "'amount':900", "'amount':90")).findings())
                .containsExactly("entry 4 (AddFund): money moved: recorded {chest=90}, but the rules give {chest=900}");
    }

    @Test
    void namesAWrongTotalOfATreasure() {
        assertThat(audit(plant(TREASURE, 5, "'total':191", "'total':192")).findings())
                .containsExactly(
                        "entry 5 (SplitTreasure): total of the treasure: recorded 192, but the rules give 191");
    }

    @Test
    void namesAWrongSumOfDroppedCopper() {
        assertThat(audit(plant(TREASURE, 5, "'droppedCp':34", "'droppedCp':4")).findings())
                .containsExactly("entry 5 (SplitTreasure): copper dropped: recorded 4, but the rules give 34");
    }

    @Test
    void namesATakingThatWasRoundedUp() {
        assertThat(audit(plant(TREASURE, 5, "'amount':63", "'amount':64")).findings())
                .containsExactly(
                        "entry 5 (SplitTreasure): money moved: recorded {bors=64, chest=1, wen=127}, but the rules give {bors=63, chest=1, wen=127}");
    }

    @Test
    void namesAWrongRemainder() {
        assertThat(audit(plant(TREASURE, 5, "'left':1", "'left':2")).findings())
                .containsExactly("entry 5 (SplitTreasure): remainder: recorded 2, but the rules give 1");
    }

    @Test
    void namesAWrongMinute() {
        assertThat(audit(plant(DUNGEON, 11, "'minutes':20", "'minutes':30")).findings())
                .containsExactly("entry 11 (PassTurns): change of the minute: recorded 30, but the rules give 20");
    }

    @Test
    void namesADurationThatLeavesOutTheLevel() {
        assertThat(audit(plant(DUNGEON, 9, "'turns':9", "'turns':6")).findings())
                .containsExactly("entry 9 (CastSpell): effect started: recorded 6 turns, but the rules give 9 turns");
    }

    @Test
    void namesADurationThatTheDiceDoNotBearOut() {
        assertThat(audit(plant(DUNGEON, 13, "'turns':7", "'turns':8")).findings())
                .containsExactly("entry 13 (UseItem): effect started: recorded 8 turns, but the rules give 7 turns");
    }

    @Test
    void namesAnEffectThatEndsAtTheWrongTime() {
        assertThat(audit(plant(DUNGEON, 11, "'at':{'day':1", "'at':{'day':2")).findings())
                .containsExactly(
                        "entry 11 (PassTurns): end of torch: recorded day 2, hour 1, minute 0, but the rules give day 1, hour 1, minute 0");
    }

    @Test
    void namesConcentrationThatOutlastsADisruption() {
        assertThat(audit(plant(DUNGEON, 17, "EffectEnded", "EffectTargeted")).findings())
                .containsExactly(
                        "entry 17 (DisruptCasting): effects ended: recorded [], but the rules give [first-hum]");
    }

    @Test
    void namesADisruptionThatSpendsTheWrongSlot() {
        assertThat(audit(plant(DUNGEON, 17, "'order':1", "'order':2")).findings())
                .containsExactly(
                        "entry 17 (DisruptCasting): slots spent: recorded [ilsa order 2], but the rules give [ilsa order 1]");
    }

    @Test
    void namesSlotsOtherThanThoseNotedForAnNpc() {
        assertThat(audit(plant(DUNGEON, 21, "[3,2,0,", "[3,2,1,")).findings())
                .containsExactly(
                        "entry 21 (AddCaster): slots granted to hag: recorded [3, 2, 1, 0, 0, 0], but the rules give [3, 2, 0, 0, 0, 0]");
    }

    @Test
    void namesAWrongCostInCharges() {
        assertThat(audit(plant(DUNGEON, 13, "'spent':2", "'spent':1")).findings())
                .containsExactly("entry 13 (UseItem): cost in charges: recorded 1, but the rules give 2");
    }

    @Test
    void namesAModifierThatLeavesOutAHeldScroll() {
        assertThat(audit(plant(ITEMS, 11, "'value':2,", "'value':0,")).findings())
                .containsExactly("entry 11 (BeginResearch): modifier of r1: recorded -6, but the rules give -4");
    }

    @Test
    void namesAnItemThatGoesToTheWrongHolder() {
        assertThat(audit(plant(ITEMS, 7, "'party':'ilsa'", "'party':'hag'")).findings())
                .containsExactly("entry 7 (LendItem): holder of scroll: recorded hag, but the rules give ilsa");
    }

    @Test
    void namesAPotionThatIsNotUsedUp() {
        assertThat(audit(plant(ITEMS, 9, "'how':'used'", "'how':'hidden'")).findings())
                .containsExactly("entry 9 (UseItem): used up: recorded false, but the rules give true");
    }

    @Test
    void namesAUseOfAWandWithTooFewCharges() {
        assertThat(audit(plant(DUNGEON, 12, "'charges':7", "'charges':1")).findings())
                .containsExactly("entry 13 (UseItem): wand has too few charges left: 1");
    }

    @Test
    void namesAWrongPriceEvenWhereTheReceiptAndThePaymentAgree() {
        String cheaper = plant(plant(GOBLINS, 7, "'value':3000", "'value':2900"), 7, "'amount':2000", "'amount':1900");

        assertThat(audit(cheaper).findings())
                .containsExactly(
                        "entry 7 (BeginResearch): price of r1: recorded 1900, but the rules give 2000",
                        "entry 7 (BeginResearch): money moved: recorded {ilsa=-1900}, but the rules give {ilsa=-2000}");
    }

    @Test
    void namesInterestThatWasRoundedOnceAndNotForEachPeriod() {
        assertThat(audit(plant(GOBLINS, 8, "'amount':20", "'amount':19")).findings())
                .containsExactly("entry 8 (AdvanceClock): interest: recorded {loan=19}, but the rules give {loan=20}");
    }

    @Test
    void namesAWrongCountOfSlots() {
        assertThat(audit(plant(SCROLLS, 2, "[6,4,", "[7,4,")).findings())
                .containsExactly(
                        "entry 2 (AddCaster): slots granted to wen: recorded [7, 4, 0, 0, 0, 0], but the rules give [6, 4, 0, 0, 0, 0]");
    }

    @Test
    void namesASlotOfTheWrongOrder() {
        assertThat(audit(plant(GOBLINS, 11, "'order':2", "'order':1")).findings())
                .containsExactly(
                        "entry 11 (CastSpell): slots spent: recorded [ilsa order 1], but the rules give [ilsa order 2]");
    }

    @Test
    void namesASuccessThatTheDieDoesNotBearOut() {
        assertThat(audit(plant(GOBLINS, 9, "'roll':13", "'roll':12")).findings())
                .containsExactly(
                        "entry 9 (RollAttempt): result of r1: recorded [ResearchSucceeded], but the rules give [ResearchFailed]");
    }

    @Test
    void namesAFailureThatTheDieDoesNotBearOut() {
        assertThat(audit(plant(SCROLLS, 6, "'roll':61", "'roll':60")).findings())
                .containsExactly(
                        "entry 6 (RollAttempt): result of r1: recorded [ResearchFailed], but the rules give [ResearchSucceeded]");
    }

    @Test
    void namesAPurseThatACorrectionOverdraws() {
        assertThat(audit(plant(GOBLINS, 13, "'amount':70}", "'amount':1096}")).findings())
                .containsExactly("entry 12 (SpendMoney): the purse of ilsa is overdrawn: -1");
    }

    @Test
    void namesACorrectionThatRetractsWhatWasNeverRecorded() {
        assertThat(audit(plant(GOBLINS, 13, "'amount':700", "'amount':600")).findings())
                .containsExactly(
                        "entry 13 (CorrectEntry): it retracts other events than those that entry 12 stood for");
    }

    @Test
    void usesNothingButTheJdkAndJackson() throws IOException {
        String own = Auditor.class.getPackageName();
        var sources = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("src/test/java", own.split("\\.", -1)))) {
            for (Path file : files.toList()) {
                sources.append(Files.readString(file).replace("package " + own + ";", ""));
            }
        }

        assertThat(sources).doesNotContain("ledgerdemain");
        assertThat(sources.toString().lines().filter(line -> line.startsWith("import ")))
                .isNotEmpty()
                .allMatch(line -> line.matches("import (static )?(java|com\\.fasterxml\\.jackson)\\..*"));
    }

    static Audit audit(String export) {
        return Auditor.audit(export.lines().toList());
    }

    /** The header is line 0, so an entry's number is that of its line. */
    static String plant(String export, int entry, String right, String wrong) {
        var lines = new ArrayList<>(export.lines().toList());
        lines.set(entry, lines.get(entry).replace(right.replace('\'', '"'), wrong.replace('\'', '"')));
        return String.join("\n", lines);
    }
}
