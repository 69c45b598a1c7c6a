package org.ledgerdemain.projections.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.entries.AmendmentView;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.entries.StepView;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.story.Figure;

/** What is shown of an entry is what now stands. */
class WhatNowStandsTest {
    private final Played played = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, intelligence: 15, purse: 5000
            OpenSession
            ReceiveMoney caster: ilsa, amount: 1""");

    @Test
    void aCorrectedInsertionShowsWhatItNowStandsFor() {
        played.given("""
                InsertEntry after: 3, reason: Forgotten, command: {type: ReceiveMoney, caster: ilsa, amount: 70}
                CorrectEntry entry: 5, reason: A zero, replacement: {type: ReceiveMoney, caster: ilsa, amount: 700}""");

        EntryView insertion = played.ask(new GetEntry(5));

        assertThat(insertion.status()).isEqualTo(EntryStatus.RESTATED);
        assertThat(insertion.summary()).isEqualTo("Put in after entry 3: Ilsa receives 700 sp. Reason: Forgotten");
        assertThat(played.wire(insertion).at("/command/command/amount").asInt()).isEqualTo(700);
        assertThat(played.wire(insertion)
                        .at("/events/0/amendments/0/asserted/0/events/0/amount")
                        .asInt())
                .isEqualTo(700);
        assertThat(insertion.recorded()).extracting(StepView::summary).containsExactly("Ilsa receives 70 sp.");
        assertThat(played.ask(played.at(Moment.NOW, History.RECORDED), new GetEntry(5))
                        .summary())
                .contains("receives 70 sp");
    }

    @Test
    void aStruckEntryShowsWhatWasStruck() {
        played.given("""
                CorrectEntry entry: 4, reason: Misread, replacement: {type: ReceiveMoney, caster: ilsa, amount: 11}
                CorrectEntry entry: 4, reason: Never found""");

        assertThat(played.ask(new GetEntry(4)))
                .extracting(
                        EntryView::status,
                        EntryView::summary,
                        entry -> entry.recorded().get(0).summary())
                .containsExactly(EntryStatus.STRUCK, "Ilsa receives 11 sp.", "Ilsa receives 1 sp.");
        assertThat(played.ask(new GetEntry(5)).summary())
                .isEqualTo("Entry 4, since changed again, then read: Ilsa receives 11 sp. Reason: Misread");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 | ReceiveMoney, caster: ilsa, amount: 1, note: A tip                           | It has no note.   | The note: “A tip”.
            4 | ReceiveMoney, caster: ilsa, amount: 1, secret: true                          | It is open.       | It is secret.
            2 | AddCaster, name: Ilsa, class: mage, level: 5, intelligence: 14, purse: 5000  | Intelligence: 15. | Intelligence: 14.
            """)
    void aChangeThatTheSentenceLeavesOutIsSaidBesideIt(int entry, String replacement, String was, String now) {
        AmendmentView change = played.preview(
                        Table.GM,
                        "CorrectEntry entry: " + entry + ", reason: R, replacement: {type: " + replacement + "}")
                .entry()
                .amendments()
                .get(0);

        assertThat(change.was()).endsWith(was);
        assertThat(change.now()).endsWith(now);
    }

    @Test
    void inRandomPlayNoAmendmentReadsTheSameOnBothSides() {
        played.play(new RandomPlay(8).withCorrections(0.2), 120);

        assertThat(played.ask(new SearchJournal(Search.ALL, Paging.WIDEST)).items().stream()
                        .flatMap(entry -> Lists.orNone(entry.amendments()).stream()))
                .hasSizeGreaterThan(20)
                .allSatisfy(it -> assertThat(it.now()).isNotEqualTo(it.was()));
    }

    @Test
    void aPreviewNamesTheAnswersThatHaveNoConflict() {
        played.send("SpendMoney caster: ilsa, amount: 5001");
        String answered = ", conflicts: {'5': strike}";

        assertThat(played.preview(Table.GM, "CorrectEntry entry: 4, reason: R" + answered)
                        .needlessAnswers())
                .isEmpty();
        assertThat(played.preview(
                                Table.GM,
                                "CorrectEntry entry: 4, reason: R, replacement: {type: ReceiveMoney, caster: ilsa, amount: 2}"
                                        + answered)
                        .needlessAnswers())
                .containsExactly(5);
    }

    @Test
    void whyShowsNotesAndMarksWhatWasCorrectedOrPutIn() {
        played.given("""
                CorrectEntry entry: 4, reason: R, replacement: {type: ReceiveMoney, caster: ilsa, amount: 11, note: A tip}
                InsertEntry after: 4, reason: R, note: The inn, command: {type: SpendMoney, caster: ilsa, amount: 3}""");

        assertThat(played.ask(new ExplainFigure(Figure.parse("purse:ilsa"), Paging.WIDEST))
                        .items())
                .extracting(Line::entry, Line::note, Line::corrected, Line::inserted)
                .containsExactly(
                        tuple(2, null, false, false), tuple(4, "A tip", true, false), tuple(6, "The inn", false, true));
    }
}
