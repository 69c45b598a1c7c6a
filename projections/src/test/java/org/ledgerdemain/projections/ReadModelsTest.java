package org.ledgerdemain.projections;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.ledgerdemain.projections.audit.AuditorsReport;
import org.ledgerdemain.projections.audit.Passage;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.casters.Overview;
import org.ledgerdemain.projections.casters.Registers;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.journal.EntryView;
import org.ledgerdemain.projections.journal.Journal;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.Why;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.story.Figure;

class ReadModelsTest {
    private final ReadModels readModels = Service.SHARED.readModels;
    private final Played played = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, purse: 1000
            AddContact contact: guild, name: The Guild
            SpendMoney caster: ilsa, amount: 100""");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE view_row SET body = STRINGTOUTF8(REPLACE(UTF8TOSTRING(body), '900', '999')) WHERE shelf = 'sheets'",
                "DELETE FROM view_row WHERE shelf = 'journal' AND place = 3",
                "INSERT INTO view_row SELECT campaign, shelf, 99, body FROM view_row WHERE shelf = 'sheets'"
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
        Sheet sheet = played.ask(Sheet.of("ilsa"));
        execute("UPDATE view_row SET body = STRINGTOUTF8('{}') WHERE campaign = ?");
        execute(change + " WHERE campaign = ?");

        assertThat(played.ask(Sheet.of("ilsa"))).isEqualTo(sheet);
    }

    @Test
    void aDamagedRowStopsNoCommandAndIsMendedByTheNextRead() {
        played.ask(Overview::of);
        execute("UPDATE view_row SET body = STRINGTOUTF8('{') WHERE campaign = ?");

        assertThat(played.send("SpendMoney caster: ilsa, amount: 1").entry()).isEqualTo(5);
        assertThat(played.ask(new Journal(Search.ALL, Paging.WIDEST)).items()).hasSize(5);
    }

    @Test
    void aJournalThatTakesSeveralQueriesIsReadWholeFromEveryPlace() {
        int newest = 120;
        played.given("BeginDay\n".repeat(newest - 4));

        for (int after = 0; after <= newest; after++) {
            assertThat(played.ask(new Journal(Search.ALL, new Paging(after, newest)))
                            .items())
                    .map(EntryView::entry)
                    .isEqualTo(IntStream.rangeClosed(after + 1, newest).boxed().toList());
        }
    }

    @Test
    void aCoverIsCurrentAndNeedsNoReplayOnceItsRowIs() {
        played.ask(Overview::of);
        played.send("AdvanceClock days: 4");
        CampaignList.Listed line = Service.SHARED.ledger.campaigns().get(played.id());
        assertThat(readModels.coverOf(line).day()).isEqualTo(5);

        played.ask(Overview::of);
        execute("UPDATE domain_event SET payload = STRINGTOUTF8('{') WHERE campaign = ?");
        try (var restarted = new ReadModels(
                Service.SHARED.database, new Ledger(Service.SHARED.database, EntryTools.of(Games.installed())))) {
            assertThat(restarted.coverOf(line))
                    .extracting(Cover::name, Cover::day)
                    .containsExactly("Test", 5);
        }
    }

    @Test
    void readsSeeTheirOwnWritesWhileTheRowsAreRebuilt() {
        CompletableFuture<Void> rebuilds =
                CompletableFuture.runAsync(() -> IntStream.range(0, 10).forEach(n -> readModels.rebuild(played.id())));
        for (int spent = 1; spent <= 20; spent++) {
            played.send("SpendMoney caster: ilsa, amount: 1");
            assertThat(played.ask(Sheet.of("ilsa")).purse().value()).isEqualTo(900 - spent);
        }
        rebuilds.join();

        assertThat(readModels.faults(played.id())).isZero();
    }

    @Test
    void aCorrectionFarBackIsFollowedThroughEveryLaterRow() {
        IntStream.range(0, 530).forEach(n -> played.send("SpendMoney caster: ilsa, amount: 1"));
        played.ask(Overview::of);
        played.send("CorrectEntry entry: 4, reason: It was a gift");

        assertThat(pages(200, paging -> played.ask(new Why(Figure.parse("purse:ilsa"), paging))))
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
            var answer = played.ask(new Debts("ilsa", paging));
            assertThat(answer.totals()).isEqualTo(new Debts.DebtTotals(8, 7, 2750, 2700L, 50L));
            return answer.page();
        });

        assertThat(debts)
                .extracting(debt -> debt.outstanding().value())
                .containsExactly(0L, 200L, 300L, 400L, 500L, 600L, 700L, 50L);
        assertThat(pages(7, paging -> played.ask(new Journal(Search.ALL, paging))))
                .extracting(EntryView::entry)
                .isEqualTo(IntStream.rangeClosed(1, 14).boxed().toList());
        assertThat(pages(3, paging -> played.ask(new Replay(1, null, paging)).story()))
                .extracting(Passage::entry)
                .isEqualTo(IntStream.rangeClosed(5, 14).boxed().toList());
        assertThat(pages(10, paging -> played.ask(Registers.spells(paging))))
                .hasSameSizeAs(Rulebooks.of(GoblinsAndGreatswords.ID).spells());
    }

    @ParameterizedTest
    @EnumSource(History.class)
    void aPagePastTheEndIsEmpty(History history) {
        var far = new Paging(Long.MAX_VALUE - 1, 1);
        played.send("OpenSession");
        Viewpoint viewpoint = played.at(Moment.NOW, history);

        assertThat(played.ask(viewpoint, new Journal(Search.ALL, far)).items()).isEmpty();
        assertThat(played.ask(viewpoint, new Replay(1, null, far)).story().items())
                .isEmpty();
        assertThat(played.ask(viewpoint, Sheet.all(far)).items()).isEmpty();
    }

    @Test
    void whatIsNotThereIsNotFound() {
        Stream<View<?>> views = Stream.of(
                Sheet.of("nobody"),
                Sheet.of("guild"),
                Sheet.of("NOT AN ID"),
                Journal.entry(0),
                Journal.entry(5),
                new Replay(1, null, Paging.WIDEST),
                AuditorsReport.ofSession(1),
                new Why(Figure.parse("debt:none"), Paging.WIDEST));
        views.forEach(view ->
                assertThat(Played.refusalOf(() -> played.ask(view)).type()).isEqualTo(Refusal.NOT_FOUND));

        for (Moment moment : List.of(
                new Moment.AfterEntry(5), new Moment.EndOfSession(1), new Moment.EndOfDay(2), new Moment.EndOfDay(0))) {
            for (History history : History.values()) {
                assertThat(Played.refusalOf(() -> played.ask(played.at(moment, history), Overview::of))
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
}
