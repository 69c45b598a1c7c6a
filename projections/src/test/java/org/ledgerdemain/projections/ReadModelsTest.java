package org.ledgerdemain.projections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.campaigns.CampaignList;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Rulebooks;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.audit.Audits.GetReport;
import org.ledgerdemain.projections.audit.Passage;
import org.ledgerdemain.projections.audit.Replay.ReplaySession;
import org.ledgerdemain.projections.campaign.CampaignSummary;
import org.ledgerdemain.projections.campaign.CampaignViews.GetOverview;
import org.ledgerdemain.projections.campaign.CampaignViews.ListSpells;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.casters.Sheets.ListSheets;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.GetEntry;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.story.Figure;

class ReadModelsTest {
    private static final SearchJournal JOURNAL = new SearchJournal(Search.ALL, Paging.WIDEST);

    private final ReadModels readModels = Service.SHARED.readModels;
    private final Played played = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, purse: 1000
            AddContact contact: guild, name: The Guild
            SpendMoney caster: ilsa, amount: 100""");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE view_row SET body = STRINGTOUTF8(REPLACE(UTF8TOSTRING(body), '900', '999')) WHERE projection = 'purse:ilsa' AND UTF8TOSTRING(body) LIKE '%900%'",
                "DELETE FROM view_row WHERE projection = 'journal' AND place = 3",
                "INSERT INTO view_row SELECT campaign, projection, 99, body FROM view_row WHERE projection = 'summary'"
            })
    void aRowThatWasTamperedWithIsFoundAndRebuilt(String tampering) {
        Map<String, JsonNode> sound = played.everyView(played.today(Table.GM));
        assertThat(readModels.faults(played.id())).isZero();

        execute(tampering + " AND campaign = ?");
        assertThat(readModels.faults(played.id())).isOne();

        readModels.rebuild(played.id());
        assertThat(readModels.faults(played.id())).isZero();
        assertThat(played.everyView(played.today(Table.GM))).isEqualTo(sound);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM view_cursor",
                "UPDATE view_cursor SET version = 0",
                "UPDATE view_cursor SET hash = 'other'",
                "UPDATE view_cursor SET entry = 99"
            })
    void rowsOfAnotherVersionOrAnotherStreamRebuildThemselves(String change) {
        Page<EntryView> journal = played.ask(JOURNAL);
        catchUp();
        execute(
                "UPDATE view_row SET body = STRINGTOUTF8(REPLACE(UTF8TOSTRING(body), 'Ilsa', 'Olga')) WHERE campaign = ?");
        execute(change + " WHERE campaign = ?");

        assertThat(played.ask(JOURNAL)).isEqualTo(journal);
        await().until(() -> stored("Olga") == 0 && stored("Ilsa") > 0);
    }

    @Test
    void aDamagedRowStopsNoCommandAndNoReadAndIsMended() {
        catchUp();
        execute("UPDATE view_row SET body = STRINGTOUTF8('{') WHERE campaign = ?");

        assertThat(played.send("SpendMoney caster: ilsa, amount: 1").entry()).isEqualTo(5);
        assertThat(played.ask(new SearchJournal(Search.ALL, Paging.WIDEST)).items())
                .hasSize(5);
        await().until(() -> stored("Ilsa") > 0);
    }

    @Test
    void aJournalThatTakesSeveralQueriesIsReadWholeFromEveryPlace() {
        int newest = 120;
        played.given("BeginDay\n".repeat(newest - 9));
        catchUp();
        played.given("BeginDay\n".repeat(5));

        for (int after = 0; after <= newest; after++) {
            assertThat(played.ask(new SearchJournal(Search.ALL, new Paging(after, newest)))
                            .items())
                    .map(EntryView::entry)
                    .isEqualTo(IntStream.rangeClosed(after + 1, newest).boxed().toList());
        }
    }

    @Test
    void aSummaryIsCurrentAndNeedsNoReplayOnceItsRowIs() {
        catchUp();
        played.send("AdvanceClock days: 4");
        CampaignList.Listed line = Service.SHARED.ledger.campaigns().get(played.id());
        assertThat(readModels.summaryOf(line).day()).isEqualTo(5);

        catchUp();
        execute("UPDATE domain_event SET payload = STRINGTOUTF8('{') WHERE campaign = ?");
        try (var restarted = new ReadModels(
                Service.SHARED.database, new Ledger(Service.SHARED.database, EntryTools.of(Games.installed())))) {
            assertThat(restarted.summaryOf(line))
                    .extracting(CampaignSummary::name, CampaignSummary::day)
                    .containsExactly("Test", 5);
        }
    }

    @Test
    void readsSeeTheirOwnWritesWhileTheRowsAreRebuilt() {
        CompletableFuture<Void> rebuilds =
                CompletableFuture.runAsync(() -> IntStream.range(0, 10).forEach(n -> readModels.rebuild(played.id())));
        for (int spent = 1; spent <= 20; spent++) {
            played.send("SpendMoney caster: ilsa, amount: 1");
            assertThat(played.ask(new GetSheet("ilsa")).purse().value()).isEqualTo(900 - spent);
        }
        rebuilds.join();

        assertThat(readModels.faults(played.id())).isZero();
    }

    @Test
    void aCorrectionFarBackIsFollowedThroughEveryLaterRow() {
        IntStream.range(0, 530).forEach(n -> played.send("SpendMoney caster: ilsa, amount: 1"));
        catchUp();
        played.send("CorrectEntry entry: 4, reason: It was a gift");

        assertThat(pages(200, paging -> played.ask(new ExplainFigure(Figure.parse("purse:ilsa"), paging))))
                .extracting(Line::balance)
                .containsExactlyElementsOf(LongStream.rangeClosed(0, 530)
                        .map(spent -> 1000 - spent)
                        .boxed()
                        .toList());
        assertThat(readModels.faults(played.id())).isZero();
    }

    @Test
    void pagesAddUpToTheWholeListAndEachHasTheTotalsOfAll() {
        played.send("OpenSession");
        IntStream.rangeClosed(1, 7)
                .forEach(
                        n -> played.send("Borrow debt: d" + n + ", debtor: ilsa, creditor: guild, amount: " + n * 100));
        played.given("""
                RepayDebt debt: d1, amount: 100
                Borrow debtor: guild, creditor: ilsa, amount: 50""");

        List<Debts.DebtView> debts = pages(3, paging -> {
            var answer = played.ask(new ListDebts("ilsa", paging));
            assertThat(answer.totals()).isEqualTo(new Debts.DebtTotals(8, 7, 2750, 2700L, 50L));
            return answer.page();
        });

        assertThat(debts)
                .extracting(debt -> debt.outstanding().value())
                .containsExactly(0L, 200L, 300L, 400L, 500L, 600L, 700L, 50L);
        assertThat(pages(7, paging -> played.ask(new SearchJournal(Search.ALL, paging))))
                .extracting(EntryView::entry)
                .isEqualTo(IntStream.rangeClosed(1, 14).boxed().toList());
        assertThat(pages(
                        3,
                        paging -> played.ask(new ReplaySession(1, null, paging)).story()))
                .extracting(Passage::entry)
                .isEqualTo(IntStream.rangeClosed(5, 14).boxed().toList());
        assertThat(pages(10, paging -> played.ask(new ListSpells(paging))))
                .hasSameSizeAs(Rulebooks.of(GoblinsAndGreatswords.ID).spells());
    }

    @ParameterizedTest
    @EnumSource(History.class)
    void aPagePastTheEndIsEmpty(History history) {
        var far = new Paging(Long.MAX_VALUE - 1, 1);
        played.send("OpenSession");
        Viewpoint viewpoint = played.at(Moment.NOW, history);

        assertThat(played.ask(viewpoint, new SearchJournal(Search.ALL, far)).items())
                .isEmpty();
        assertThat(played.ask(viewpoint, new ReplaySession(1, null, far))
                        .story()
                        .items())
                .isEmpty();
        assertThat(played.ask(viewpoint, new ListSheets(far)).items()).isEmpty();
    }

    @Test
    void whatIsNotThereIsNotFound() {
        Stream<Query<?>> views = Stream.of(
                new GetSheet("nobody"),
                new GetSheet("guild"),
                new GetSheet("NOT AN ID"),
                new GetEntry(0),
                new GetEntry(5),
                new ReplaySession(1, null, Paging.WIDEST),
                new GetReport(1),
                new ExplainFigure(Figure.parse("debt:none"), Paging.WIDEST));
        views.forEach(view ->
                assertThat(Played.refusalOf(() -> played.ask(view)).type()).isEqualTo(Refusal.NOT_FOUND));

        for (Moment moment : List.of(
                new Moment.AfterEntry(5), new Moment.EndOfSession(1), new Moment.EndOfDay(2), new Moment.EndOfDay(0))) {
            for (History history : History.values()) {
                assertThat(Played.refusalOf(() -> played.ask(played.at(moment, history), new GetOverview()))
                                .type())
                        .isEqualTo(Refusal.NOT_FOUND);
            }
        }
    }

    private static <T> List<T> pages(int size, Function<Paging, Page<T>> ask) {
        var items = new ArrayList<T>();
        for (Long after = 0L; after != null; ) {
            Page<T> page = ask.apply(new Paging(after, size));
            assertThat(page.items()).hasSizeBetween(page.nextAfter() == null ? 1 : size, size);
            items.addAll(page.items());
            after = page.nextAfter();
        }
        return items;
    }

    private void execute(String statement) {
        Service.SHARED.database.write(sql -> sql.execute(statement, played.id().value()));
    }

    private void catchUp() {
        assertThat(readModels.faults(played.id())).isZero();
    }

    private int stored(String word) {
        return Service.SHARED
                .database
                .jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT count(*) FROM view_row WHERE campaign = ? AND UTF8TOSTRING(body) LIKE ?",
                                played.id().value(),
                                "%" + word + "%")
                        .mapTo(int.class)
                        .one());
    }
}
