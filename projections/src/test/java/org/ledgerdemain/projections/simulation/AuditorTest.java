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

    private static Audit audit(String export) {
        return Auditor.audit(export.lines().toList());
    }

    /** The header is line 0, so an entry's number is that of its line. */
    private static String plant(String export, int entry, String right, String wrong) {
        var lines = new ArrayList<>(export.lines().toList());
        lines.set(entry, lines.get(entry).replace(right.replace('\'', '"'), wrong.replace('\'', '"')));
        return String.join("\n", lines);
    }
}
