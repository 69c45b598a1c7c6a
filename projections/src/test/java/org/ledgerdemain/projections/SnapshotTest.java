package org.ledgerdemain.projections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Line;
import org.ledgerdemain.projections.journal.LineRow;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.journal.Why.ExplainFigure;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.story.Figure;

/** A read holds no lock, and still sees one state of the campaign. */
class SnapshotTest {
    private static final ExplainFigure PURSE = new ExplainFigure(Figure.parse("purse:ilsa"), Paging.WIDEST);

    private final ReadModels readModels = Service.SHARED.readModels;
    private final Played played = Played.goblins().given("""
            AddCaster caster: ilsa, name: Ilsa, class: mage, level: 5, purse: 1000
            SpendMoney caster: ilsa, amount: 100
            SpendMoney caster: ilsa, amount: 10""");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SpendMoney caster: ilsa, amount: 1",
                "CorrectEntry entry: 3, reason: A gift",
                "InsertEntry after: 2, reason: Forgotten, command: {type: SpendMoney, caster: ilsa, amount: 5}"
            })
    void whatIsRecordedAndStoredMeanwhileDoesNotShow(String command) {
        store();
        QueryContext untouched = readModels.snapshot(played.today(Table.GM));
        QueryContext begun = readModels.snapshot(played.today(Table.GM));
        Page<EntryView> journal = begun.ask(new SearchJournal(Search.ALL, Paging.WIDEST));

        played.send(command);
        store();

        for (QueryContext snapshot : List.of(untouched, begun)) {
            assertThat(balances(snapshot)).containsExactly(1000L, 900L, 890L);
            assertThat(snapshot.ask(new SearchJournal(Search.ALL, Paging.WIDEST)))
                    .isEqualTo(journal);
        }
    }

    @Test
    void aListThatIsHalfReadGoesOnAsItBegan() {
        played.given("SpendMoney caster: ilsa, amount: 1\n".repeat(150));
        store();
        var balances = new ArrayList<Long>();

        LineRow.seen(readModels.snapshot(played.today(Table.GM)), PURSE.figure(), 0)
                .forEachOrdered(line -> {
                    if (balances.isEmpty()) {
                        played.send("CorrectEntry entry: 3, reason: A gift");
                        store();
                    }
                    balances.add(line.body().balance());
                });

        assertThat(balances).hasSize(153).startsWith(1000L, 900L, 890L).endsWith(741L, 740L);
    }

    @Test
    void aPageThatIsBeingDrawnHoldsUpNoOtherRead() {
        List<Long> meanwhile = readModels.ask(played.today(Table.GM), slow -> {
            slow.context().ask(PURSE);
            return onAnotherThread(() -> {
                played.send("SpendMoney caster: ilsa, amount: 1");
                store();
                return balances(readModels.snapshot(played.today(Table.GM)));
            });
        });

        assertThat(meanwhile).containsExactly(1000L, 900L, 890L, 889L);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 600})
    void aRebuildHoldsUpNoRead(int laterEntries) {
        played.given("BeginDay\n".repeat(laterEntries));
        store();
        var meanwhile = new ArrayList<List<Long>>();

        readModels.rebuild(played.id(), entry -> {
            if (meanwhile.isEmpty()) {
                meanwhile.add(onAnotherThread(() -> balances(readModels.snapshot(played.today(Table.GM)))));
                meanwhile.add(onAnotherThread(() -> {
                    played.send("CorrectEntry entry: 3, reason: A gift");
                    QueryContext snapshot = readModels.snapshot(played.today(Table.GM));
                    snapshot.ask(PURSE);
                    return balances(snapshot);
                }));
            }
        });

        assertThat(meanwhile).containsExactly(List.of(1000L, 900L, 890L), List.of(1000L, 990L));
        store();
    }

    @Test
    void aRebuildThatFailsLeavesTheOldRows() {
        store();

        assertThatThrownBy(() -> readModels.rebuild(played.id(), entry -> {
                    throw new IllegalStateException("Broken off");
                }))
                .hasMessage("Broken off");

        assertThat(Service.SHARED
                        .database
                        .jdbi()
                        .<Integer, RuntimeException>withHandle(sql -> sql.select(
                                        "SELECT count(*) FROM view_row WHERE campaign = ? AND projection = 'journal'",
                                        played.id().value())
                                .mapTo(int.class)
                                .one()))
                .isEqualTo(4);
    }

    private void store() {
        assertThat(readModels.faults(played.id())).isZero();
    }

    private static List<Long> balances(QueryContext snapshot) {
        return snapshot.ask(PURSE).items().stream().map(Line::balance).toList();
    }

    private static <T> T onAnotherThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start())
                .orTimeout(1, TimeUnit.MINUTES)
                .join();
    }
}
