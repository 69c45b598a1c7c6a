package org.ledgerdemain.projections.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.audit.AuditorsReport.Finding;
import org.ledgerdemain.projections.audit.AuditorsReport.RollView;
import org.ledgerdemain.projections.audit.Audits.GetReport;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.query.Paging;

/** The report blames the right person, and forgets nothing. */
class ReportTest {
    private final Played played = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, purse: 5000
            OpenSession
            BeginResearch research: r1, caster: ilsa, spell: rust
            AdvanceClock days: 5""");

    @Test
    void aCorrectedRollIsTheGmsAndThePlayersOwnStaysTheirs() {
        played.send(Played.ANN, "RollAttempt research: r1, roll: 4");
        played.given("""
                CorrectEntry entry: 6, reason: Mercy, replacement: {type: RollAttempt, research: r1, roll: 20}
                CorrectEntry entry: 6, reason: A note, replacement: {type: RollAttempt, research: r1, roll: 20, note: Lucky}""");

        AuditorsReport report = played.ask(new GetReport(null));

        assertThat(report.rolls().count()).isEqualTo(2);
        assertThat(report.rolls().items())
                .extracting(
                        RollView::entry,
                        RollView::by,
                        RollView::source,
                        RollView::roll,
                        RollView::status,
                        RollView::correction)
                .containsExactly(
                        tuple(6, "Ann", DiceSource.TYPED, 4, EntryStatus.STRUCK, null),
                        tuple(6, "GM", DiceSource.TYPED, 20, EntryStatus.STANDING, 7));
        assertThat(report.dice())
                .extracting(DiceTally::by, DiceTally::mean)
                .containsExactly(tuple("Ann", 4.0), tuple("GM", 20.0));
        assertThat(report.struckRolls().items()).extracting(Finding::by).containsExactly("Ann");
    }

    @Test
    void aRollThatOneCorrectionPutInAndAnotherTookOutIsListed() {
        played.send(Played.ANN, "RollAttempt research: r1");
        played.given("""
                CorrectEntry entry: 6, reason: R, replacement: {type: RollAttempt, research: r1, roll: 3}
                Undo""");

        assertThat(played.ask(new GetReport(null)).rolls().items())
                .extracting(RollView::by, RollView::source, RollView::roll, RollView::status)
                .containsExactly(
                        tuple("Ann", DiceSource.SERVER, 20, EntryStatus.STANDING),
                        tuple("GM", DiceSource.TYPED, 3, EntryStatus.STRUCK));
    }

    @Test
    void anEntryThatIsLetStandIsTheGmsOverride() {
        played.send(Played.ANN, "RollAttempt research: r1, roll: 15");
        played.send(
                "CorrectEntry entry: 5, reason: Only four, replacement: {type: AdvanceClock, days: 4}, conflicts: {'6': let-stand}");

        AuditorsReport report = played.ask(new GetReport(null));

        assertThat(report.overrides().items())
                .extracting(Finding::entry, Finding::by)
                .containsExactly(tuple(6, "GM"));
        assertThat(report.rolls().items()).extracting(RollView::by).containsExactly("Ann");
    }

    @Test
    void aStruckOverrideStaysWithItsReasonAndACorrectionThatWasTakenBackIsMarked() {
        played.given("""
                CastSpell caster: ilsa, spell: kindle, override: A last effort
                CorrectEntry entry: 6, reason: It never happened
                CorrectEntry entry: 5, reason: Longer, replacement: {type: AdvanceClock, days: 6}
                Undo""");

        AuditorsReport report = played.ask(new GetReport(null));

        assertThat(report.overrides().items())
                .extracting(Finding::summary, Finding::status)
                .containsExactly(tuple("Ilsa casts Kindle. The GM overrides G4: A last effort", EntryStatus.STRUCK));
        assertThat(report.corrections().items())
                .extracting(Finding::entry, Finding::status)
                .containsExactly(
                        tuple(7, EntryStatus.STANDING), tuple(8, EntryStatus.STRUCK), tuple(9, EntryStatus.STANDING));
    }

    @Test
    void aGameSessionsReportHasTheLaterCorrectionsOfItsEntries() {
        played.given("""
                CloseSession
                OpenSession
                CorrectEntry entry: 5, reason: Longer, replacement: {type: AdvanceClock, days: 6}""");
        var firstEvening = new Moment.EndOfSession(1);

        assertThat(played.ask(played.at(firstEvening, History.CORRECTED), new GetReport(1))
                        .corrections()
                        .items())
                .extracting(Finding::entry)
                .containsExactly(8);
        assertThat(played.ask(played.at(firstEvening, History.RECORDED), new GetReport(1))
                        .corrections()
                        .count())
                .isZero();
        assertThat(played.ask(new GetReport(2)).corrections().count()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", replacement: {type: RollAttempt, research: r1, roll: 20}"})
    void aSecretCorrectionLeavesAPlayersOpenRollInTheirJournal(String replacement) {
        played.send(Played.ANN, "RollAttempt research: r1, roll: 4");
        EntryView asRolled = played.ask(played.today(Played.ANN), new GetEntry(6));

        played.send("CorrectEntry entry: 6, reason: Fate, secret: true" + replacement);

        assertThat(played.ask(played.today(Played.ANN), new SearchJournal(Search.ALL, Paging.WIDEST))
                        .items())
                .last()
                .isEqualTo(asRolled);
        played.send("RevealEntry entry: 7");
        assertThat(played.ask(played.today(Played.ANN), new GetEntry(6)).correctedBy())
                .containsExactly(7);
    }

    @Test
    void anInsertionIsListedAlsoInTheGameSessionInWhichItWasMade() {
        played.given("""
                CloseSession
                OpenSession
                InsertEntry after: 4, reason: Forgotten, command: {type: SpendMoney, caster: ilsa, amount: 1}""");

        for (int session : List.of(1, 2)) {
            assertThat(played.ask(new GetReport(session)).corrections().items())
                    .extracting(Finding::entry)
                    .containsExactly(8);
        }
    }
}
