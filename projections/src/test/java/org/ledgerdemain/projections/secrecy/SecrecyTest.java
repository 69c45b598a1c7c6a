package org.ledgerdemain.projections.secrecy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ledgerdemain.projections.Played.ANN;
import static org.ledgerdemain.projections.Played.VIEWER;
import static org.ledgerdemain.projections.Played.refusalOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.scrolls.ScrollStatus;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.Service;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.audit.Audits.GetReport;
import org.ledgerdemain.projections.audit.Passage;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.downtime.Downtime;
import org.ledgerdemain.projections.downtime.Downtime.ListProjects;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.scrolls.Scrolls;
import org.ledgerdemain.projections.scrolls.Scrolls.ListScrolls;
import org.ledgerdemain.projections.story.Figure;

class SecrecyTest extends PlantedSecrets {
    @Test
    void noViewAtAnyMomentShowsASecretEntryOrAHiddenNpc() {
        assertThat(played.everyView(played.today(Table.GM)).toString()).contains(PLANTED);
        for (Author reader : List.of(ANN, VIEWER)) {
            for (Moment moment : List.of(
                    Moment.NOW,
                    new Moment.AfterEntry(10),
                    new Moment.EndOfDay(1),
                    new Moment.EndOfDay(7),
                    new Moment.EndOfSession(1))) {
                for (History history : History.values()) {
                    played.everyView(new Viewpoint(played.id(), reader, moment, history))
                            .forEach((name, view) -> assertThat(view.toString())
                                    .as("%s, %s, %s", name, moment, history)
                                    .doesNotContain(PLANTED));
                }
            }
        }
    }

    @Test
    void theEffectOnAVisiblePurseShowsAndTotalsLeaveOutTheRest() {
        Viewpoint ann = played.today(ANN);

        assertThat(played.ask(ann, new ExplainFigure(Figure.parse("purse:ilsa"), Paging.WIDEST))
                        .items())
                .extracting(Line::entry, Line::balance)
                .containsExactly(tuple(2, 5000L), tuple(18, 4680L));
        assertThat(played.ask(ann, new ListDebts(null, Paging.WIDEST)).totals())
                .isEqualTo(new Debts.DebtTotals(0, 0, 0, null, null));
        assertThat(played.ask(ann, new ListProjects(null, Paging.WIDEST)).totals())
                .isEqualTo(new Downtime.DowntimeTotals(0, 0, 0, 0, List.of()));
        assertThat(played.ask(ann, new GetReport(null))).satisfies(report -> {
            assertThat(report.moneyFromNowhereTotal()).isEqualTo(5000);
            assertThat(report.corrections().count()
                            + report.struckRolls().count()
                            + report.dice().size())
                    .isZero();
        });
    }

    @Test
    void noSearchFindsThem() {
        assertThat(entries(ANN, Search.ALL)).containsExactly(1, 2, 3, 4, 10, 17, 18, 19);
        for (Search search : List.of(
                words("cutpurse"),
                words("morgath"),
                words("rust"),
                new Search("morgath", null, null, null, null, null),
                new Search(null, "rust", null, null, null, null),
                new Search(null, null, "ProjectTimeUp", null, null, null))) {
            assertThat(entries(Table.GM, search)).isNotEmpty();
            assertThat(entries(ANN, search)).as("%s", search).isEmpty();
        }
    }

    @Test
    void anNpcWhoLendsOrHelpsShowsByNameAlone() {
        played.given("""
                Borrow debtor: ilsa, creditor: morgath, amount: 100
                BeginResearch caster: ilsa, spell: rust, assistants: [{caster: morgath, mode: consulting}]""");

        assertThat(played.ask(played.today(ANN), new GetEntry(20)).summary())
                .isEqualTo("Ilsa borrows 100 sp from Morgath.");
        assertThat(played.ask(played.today(ANN), new ListProjects("ilsa", Paging.WIDEST))
                        .page()
                        .items()
                        .get(0)
                        .assistants()
                        .get(0)
                        .name())
                .isEqualTo("Morgath");
        assertThat(played.everyView(played.today(ANN)).toString())
                .doesNotContain("sheet morgath", "lich", "rimoire", "level-9", "7,777");
    }

    @Test
    void aRevealOpensThePastTooAndAnUndoShutsItAgain() {
        played.given("""
                RevealEntry entry: 5
                RevealCaster caster: morgath""");
        assertThat(played.everyView(new Viewpoint(played.id(), ANN, new Moment.EndOfDay(1), History.RECORDED))
                        .toString())
                .contains("cutpurse", "Morgath", "lich-work");
        assertThat(played.export(ANN)).contains("cutpurse", "Morgath").doesNotContain("Cabal");

        played.given("Undo\nUndo");
        assertThat(played.everyView(played.today(ANN)).toString() + played.export(ANN))
                .doesNotContain(PLANTED);
    }

    @Test
    void aPlayersExportVerifiesReplaysWithGapsAndIsNotImported() {
        String export = played.export(ANN);
        List<Passage> story = Replay.story(played.contextOf(export), null).toList();

        assertThat(export).doesNotContain(PLANTED);
        assertThat(story)
                .filteredOn(passage -> !passage.summary().startsWith("(A gap"))
                .extracting(Passage::entry, Passage::day)
                .containsExactly(tuple(1, 1), tuple(2, 1), tuple(3, 1), tuple(4, 1), tuple(18, 9), tuple(19, 9));
        assertThat(refusalOf(() -> Service.SHARED.imported(export)).detail())
                .startsWith("Entry 5 is hidden: this is a player's export");
    }

    @Test
    void aFightAndASecretTheftKeepTheNpcHidden() {
        Played scrolls = Played.scrolls().given("""
                AddCaster caster: ilsa, name: Ilsa, class: magic-user, level: 1
                AddCaster caster: morgath, name: Morgath, class: magic-user, level: 3, npc: true
                StealScroll scroll: ilsa-study-1, thief: morgath, secret: true
                BeginFight allies: [morgath]
                PrepareSpell caster: morgath, spell: sleep
                NextRound""");

        assertThat(scrolls.ask(new GetOverview()).releaseOrder()).hasSize(1);
        assertThat(scrolls.ask(scrolls.today(ANN), new ListScrolls("ilsa", Paging.WIDEST))
                        .items())
                .extracting(Scrolls.ScrollView::status)
                .containsExactly(ScrollStatus.STOLEN);
        assertThat(scrolls.everyView(scrolls.today(ANN)).toString() + scrolls.export(ANN))
                .doesNotContain(PLANTED);

        scrolls.given("""
                HideScroll scroll: ilsa-study-1, place: The crypt
                DamageScroll scroll: ilsa-study-1, cause: spill, spells: [sleep]
                RecoverScroll scroll: ilsa-study-1""");
        assertThat(scrolls.everyView(scrolls.today(ANN)).toString() + scrolls.export(ANN))
                .doesNotContain(PLANTED)
                .doesNotContain("crypt")
                .contains("Ilsa recovers");
    }

    private static Search words(String words) {
        return new Search(null, null, null, null, null, words);
    }

    private List<Integer> entries(Author reader, Search search) {
        return played.ask(played.today(reader), new SearchJournal(search, Paging.WIDEST)).items().stream()
                .map(EntryView::entry)
                .toList();
    }
}
