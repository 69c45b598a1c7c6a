package org.ledgerdemain.projections.journal;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.casters.KnownSpells;
import org.ledgerdemain.projections.casters.KnownSpells.ListKnownSpells;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.downtime.Downtime.ListProjects;
import org.ledgerdemain.projections.downtime.Planning.PlanResearch;
import org.ledgerdemain.projections.downtime.ReceiptView;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.story.Figure;

class JournalTest {
    private static final Played PLAYED = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, intelligence: 15, purse: 1000
            AddCaster caster: zoe, name: Zoë Straße, class: cleric, level: 2
            AddContact contact: guild, name: The Guild
            OpenSession
            Borrow debt: d1, debtor: ilsa, creditor: guild, amount: 1500, dueDay: 20, interest: {percent: 10, everyDays: 7}
            LearnFreeSpell caster: ilsa, spell: shape-flame
            BeginResearch research: r1, caster: ilsa, spell: fire-burst, similarTo: [shape-flame], pace: 1/2, note: Über dem CAFÉ
            CloseSession
            AdvanceClock days: 22
            RollAttempt research: r1, roll: 13
            RepayDebt debt: d1, amount: 500
            RenameCaster caster: ilsa, name: Ilsa the Red
            ChangeRules changes: {numbers: {research-price-per-order: 2000}}""");

    static {
        PLAYED.send(Played.ANN, "TransferMoney from: ilsa, to: zoe, amount: 25");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zoe |            |              |   |     |               | 3 15
                | fire-burst |              |   |     |               | 8 10 11
                |            | dierolled    |   |     |               | 11
                |            | RepayDebt    |   |     |               | 12
                |            |              | 1 |     |               | 5 6 7 8 9
                |            |              |   | ANN |               | 15
                |            |              |   |     | zoe STRASSE   | 3 15
                |            |              |   |     | café uber     | 8
                |            |              |   |     | 100%          |
            ilsa |           | SpellLearned | 1 | gm  | flame         | 7
            """)
    void theJournalIsSearchedWithoutRegardToCaseOrAccents(
            String caster, String spell, String type, Integer session, String by, String words, String entries) {
        for (History history : History.values()) {
            Page<EntryView> found = PLAYED.ask(
                    PLAYED.at(Moment.NOW, history),
                    new SearchJournal(new Search(caster, spell, type, session, by, words), Paging.WIDEST));

            assertThat(found.items().stream()
                            .map(entry -> String.valueOf(entry.entry()))
                            .collect(joining(" ")))
                    .isEqualTo(requireNonNullElse(entries, ""));
        }
    }

    @Test
    void anEntryHasTheShapeThatClientsAreWrittenAgainst() {
        var entry = (ObjectNode) PLAYED.wire(PLAYED.ask(new GetEntry(11)));

        assertThat(entry.remove("hash").asText()).matches("[0-9a-f]{64}");
        assertThat(Instant.parse(entry.remove("recordedAt").asText())).isBeforeOrEqualTo(Instant.now());
        assertThat(entry).isEqualTo(Played.yaml("""
                {entry: 11, session: null, day: 23, hour: 0, minute: 0, by: GM, status: standing,
                 command: {type: RollAttempt, research: r1, roll: 13},
                 events: [{type: DieRolled, caster: ilsa, sides: 20, roll: 13, source: typed},
                          {type: ResearchSucceeded, project: r1, caster: ilsa, spell: fire-burst},
                          {type: SpellLearned, caster: ilsa, spell: fire-burst, how: research}],
                 summary: Ilsa rolls 13 − 3 = 10 and learns Fire Burst., overrides: [], correctedBy: []}"""));
    }

    @Test
    void aPurseHasAStatementWithARunningBalance() {
        assertThat(why("purse:ilsa"))
                .extracting(Line::entry, Line::change, Line::amount, Line::balance)
                .containsExactly(
                        tuple(2, "Ilsa has an opening balance of 1,000 sp.", 1000L, 1000L),
                        tuple(6, "The Guild lends 1,500 sp to Ilsa.", 1500L, 2500L),
                        tuple(8, "Ilsa pays 1,000 sp for research on Fire Burst.", -1000L, 1500L),
                        tuple(12, "Ilsa repays 500 sp to The Guild.", -500L, 1000L),
                        tuple(15, "Ilsa the Red pays 25 sp to Zoë Straße.", -25L, 975L));
    }

    @Test
    void aDebtHasAStatementInWhichPaymentsGoToInterestFirst() {
        assertThat(why("debt:d1"))
                .extracting(Line::day, Line::change, Line::balance)
                .containsExactly(
                        tuple(1, "Ilsa borrows 1,500 sp from The Guild, due on day 20, at 10% every 7 days.", 1500L),
                        tuple(23, "Interest of 450 sp is added to what Ilsa owes The Guild.", 1950L),
                        tuple(23, "Ilsa repays 500 sp to The Guild, 450 sp of it interest.", 1450L));
        assertThat(PLAYED.ask(new ListDebts("ilsa", Paging.WIDEST)).page().items())
                .singleElement()
                .satisfies(debt -> {
                    assertThat(debt.history()).isEqualTo(why("debt:d1"));
                    assertThat(debt.overdue()).isTrue();
                });
    }

    @Test
    void aSpellSaysHowItWasLearnedAndWhyItCannotBeCast() {
        KnownSpells.KnownSpell spell = PLAYED.ask(new ListKnownSpells("ilsa", Paging.WIDEST))
                .page()
                .items()
                .get(1);

        assertThat(spell.learned())
                .isEqualTo(new KnownSpells.Learned(Learning.RESEARCH, 11, 23, 0, "Learned by research on day 23."));
        assertThat(spell.castable()).isFalse();
        assertThat(spell.whyNot()).startsWith("Not memorized today.");
        assertThat(why("spell:ilsa:fire-burst")).extracting(Line::entry).containsOnly(8, 11);
    }

    @Test
    void aReceiptNamesEachTermWithItsRuleAtThePricesOfThatDay() {
        ReceiptView receipt = PLAYED.ask(new ListProjects("ilsa", Paging.WIDEST))
                .page()
                .items()
                .get(0)
                .receipt();

        assertThat(terms(receipt.price()))
                .containsExactly(
                        "G7 base, in the laboratory 3000", "G8 similar to Shape Flame -1000", "G9 pace 1/2 -1000");
        assertThat(terms(receipt.time()))
                .containsExactly("G7 base, in the laboratory 360", "G8 similar to Shape Flame -96", "G9 pace 1/2 264");
        assertThat(terms(receipt.roll()))
                .containsExactly("G10 Intelligence 1", "G10 order -6", "G8 similar to Shape Flame 2");
    }

    @ParameterizedTest
    @EnumSource(History.class)
    void aViewOfThePastHasTheNamesAndPricesOfThatMoment(History history) {
        var planning = new PlanResearch(PLAYED.instruction("BeginResearch caster: ilsa, spell: rust"));
        for (Moment moment : List.of(new Moment.AfterEntry(9), new Moment.EndOfSession(1), new Moment.EndOfDay(1))) {
            Viewpoint then = PLAYED.at(moment, history);

            assertThat(PLAYED.ask(then, new GetSheet("ilsa")))
                    .extracting(Sheet::name, Sheet::purse)
                    .containsExactly("Ilsa", new Coins(1500));
            assertThat(PLAYED.ask(then, new SearchJournal(Search.ALL, Paging.WIDEST))
                            .items())
                    .hasSize(9);
            assertThat(PLAYED.ask(then, new ListDebts(null, Paging.WIDEST))
                            .page()
                            .items()
                            .get(0)
                            .history())
                    .hasSize(1);
            assertThat(PLAYED.ask(then, planning).quotes().get(3).cost()).isEqualTo(new Coins(1000));
        }
        assertThat(PLAYED.ask(planning).quotes().get(3).cost()).isEqualTo(new Coins(2000));
    }

    private static List<Line> why(String figure) {
        return PLAYED.ask(new ExplainFigure(Figure.parse(figure), Paging.WIDEST))
                .items();
    }

    private static Stream<String> terms(List<ReceiptView.ReceiptLine> lines) {
        return lines.stream().map(line -> line.rule() + " " + line.words() + " " + line.value());
    }
}
