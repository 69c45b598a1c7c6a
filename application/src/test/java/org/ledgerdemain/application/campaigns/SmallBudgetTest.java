package org.ledgerdemain.application.campaigns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.application.Office.refusalOf;

import java.io.ByteArrayInputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.application.memory.HeapBudget;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Table;

/** A ledger with one megabyte for its campaigns, beside one with plenty. */
class SmallBudgetTest {
    private static final long ROOM = 1024 * 1024;
    private static final String NOTE =
            "{type: ReceiveMoney, caster: ilsa, amount: 1, note: %s}".formatted("ж".repeat(Limits.TEXT_LENGTH));

    private final Office large = Office.SHARED;
    private final HeapBudget budget = new HeapBudget(ROOM);
    private final Ledger small = new Ledger(large.database, EntryTools.of(Office.GAMES), budget);

    @Test
    void aCampaignThatCannotFitIsRefusedAndOnlyOnceAtTheCostOfOthers() {
        CampaignId tooLarge = withNotes(300);
        CampaignId usual = large.withIlsa();

        Refusal refusal = refusalOf(() -> small.streams().get(tooLarge));
        assertThat(refusal.type().code()).isEqualTo("campaign-does-not-fit");
        assertThat(refusal.detail()).contains(tooLarge.value(), "1 MB", "-Xmx");

        CampaignStream cached = small.streams().get(usual);
        assertThat(refusalOf(() -> small.streams().get(tooLarge))).isEqualTo(refusal);
        assertThat(small.streams().get(usual)).isSameAs(cached);

        small.delete(tooLarge);
        assertThat(small.start(tooLarge, Table.GM, Office.starting("Anew"), null).stream()
                        .id())
                .isEqualTo(tooLarge);
    }

    @Test
    void noEntryIsRecordedThatWouldMakeItUnreadable() {
        CampaignId id = large.withIlsa();
        Submission note = Submission.of(id, Table.GM, large.instruction(id, NOTE));

        Refusal refusal = refusalOf(() -> IntStream.range(0, 300).forEach(n -> small.submit(note)));

        assertThat(refusal.type().code()).isEqualTo("campaign-too-large");
        var restarted = new Ledger(large.database, EntryTools.of(Office.GAMES), new HeapBudget(ROOM));
        assertThat(restarted.streams().get(id).bytes()).isBetween(ROOM * 9 / 10, ROOM);
    }

    @Test
    void anImportThatCannotFitLeavesNothing() {
        var export = new ByteArrayInputStream(
                String.join("", large.export(withNotes(300), entry -> true)).getBytes(UTF_8));
        CampaignId copy = Office.freshId();

        Refusal refusal = refusalOf(() -> Import.run(small, export, copy, (header, entry) -> {}));

        assertThat(refusal.type().code()).isEqualTo("campaign-too-large");
        assertThat(small.campaigns().find(copy)).isEmpty();
        assertThat(small.streams().get(withNotes(150)).timeline().size()).isEqualTo(152);
    }

    @Test
    void whatIsBeingLoadedTakesItsRoomFromTheCacheAndFromOtherLoads() {
        CampaignId id = withNotes(150);
        CampaignStream cached = small.streams().get(id);
        assertThat(small.streams().get(id)).isSameAs(cached);

        try (HeapBudget.Reservation other = budget.forImport("other")) {
            other.add(ROOM / 2);

            assertThat(refusalOf(() -> small.streams().get(id)).type().code()).isEqualTo("memory-busy");
        }
        assertThat(small.streams().get(id).head()).isEqualTo(cached.head());
    }

    private CampaignId withNotes(int count) {
        CampaignId id = large.withIlsa();
        IntStream.range(0, count).forEach(n -> large.send(id, NOTE));
        return id;
    }
}
