package org.ledgerdemain.application.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.application.Office.refusalOf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.money.Purse;

class LedgerTest {
    private static final String SPEND = "{type: SpendMoney, caster: ilsa, amount: 10}";

    private final Office office = Office.SHARED;
    private final CampaignId id = office.withIlsa();

    @Test
    void aRetryGetsTheFirstEntryAfterARestart(@TempDir Path folder) {
        CampaignId kept;
        String hash;
        try (Office first = Office.inFolder(folder)) {
            kept = first.withIlsa();
            hash = submit(first, kept, Table.GM, SPEND, "k", null)
                    .then()
                    .newest()
                    .hash();
            first.send(kept, SPEND);
        }
        try (Office second = Office.inFolder(folder)) {
            Recorded again = submit(second, kept, Table.GM, "{amount: 10, caster: ilsa, type: SpendMoney}", "k", null);

            assertThat(again.then().newest().hash()).isEqualTo(hash);
            assertThat(purse(second, kept)).isEqualTo(980);
        }
    }

    @Test
    void aKeyWithAnotherBodyIsRefused() {
        submit(office, id, Table.GM, SPEND, "k", null);

        Refusal refusal = refusalOf(() -> submit(office, id, Table.GM, SPEND.replace("10", "11"), "k", null));

        assertThat(refusal.type().code()).isEqualTo("idempotency-key-reused");
        assertThat(refusal.detail()).contains("entry 3");
        assertThat(purse(office, id)).isEqualTo(990);
    }

    @Test
    void aKeyBelongsToOneAuthorAndOneCampaign() {
        submit(office, id, Table.GM, SPEND, "k", null);
        CampaignId other = office.withIlsa();

        assertThat(submit(office, id, new Author("co", "Co-GM", Role.GM, List.of()), SPEND, "k", null)
                        .entry())
                .isEqualTo(4);
        submit(office, other, Table.GM, SPEND, "k", null);
        assertThat(purse(office, other)).isEqualTo(990);
    }

    @Test
    void aRefusedCommandDoesNotUseUpItsKey() {
        refusalOf(() -> submit(office, id, Table.GM, SPEND.replace("10", "5000"), "k", null));

        assertThat(submit(office, id, Table.GM, SPEND, "k", null).entry()).isEqualTo(3);
    }

    @Test
    void theKeyIsLookedAtBeforeTheExpectedEntry() {
        submit(office, id, Table.GM, SPEND, "k", 2);

        assertThat(submit(office, id, Table.GM, SPEND, "k", 2).entry()).isEqualTo(3);
        assertThat(refusalOf(() -> submit(office, id, Table.GM, SPEND, "other", 2))
                        .detail())
                .startsWith("The newest entry is 3, not 2.");
    }

    @Test
    void anyJsonCanBeTheRequestOfAKey() {
        assertThat(Stream.of(
                                "7",
                                "null",
                                "{amount: 9007199254740992}",
                                "{amount: 9007199254740993}",
                                "{amount: 1" + "0".repeat(400) + "}")
                        .map(body -> Idempotency.of("k", Office.tree(body))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPreviewRecordsNothingAndHeedsTheExpectedEntry() {
        Instruction spend = office.instruction(id, SPEND);

        assertThat(office.ledger
                        .preview(new Submission(id, Table.GM, spend, null, 2))
                        .after()
                        .size())
                .isEqualTo(3);
        assertThat(refusalOf(() -> office.ledger.preview(new Submission(id, Table.GM, spend, null, 1)))
                        .type()
                        .code())
                .isEqualTo("play-has-moved-on");
        assertThat(office.timeline(id).size()).isEqualTo(2);
    }

    @Test
    void startingPicksAFreeIdAndARetryFindsItsOwn() {
        Idempotency key = Idempotency.of("k", Office.tree("{name: Höllental}"));
        List<String> ids = Stream.of(null, key, key, null)
                .map(retry -> office.ledger.start(null, Table.GM, Office.starting("Höllental"), retry).stream()
                        .id()
                        .value())
                .toList();

        assertThat(ids).containsExactly("hollental", "hollental-2", "hollental-2", "hollental-3");
        assertThat(refusalOf(() -> office.ledger.start(id, Table.GM, Office.starting("Again"), null))
                        .type())
                .isEqualTo(Refusal.ID_TAKEN);
        assertThat(office.ledger.campaigns().ids().stream().map(CampaignId::value))
                .containsSequence("hollental", "hollental-2", "hollental-3");
    }

    @Test
    void anUnknownCampaignIsNotFound() {
        var submission = Submission.of(Office.freshId(), Table.GM, office.instruction(id, SPEND));

        assertThat(refusalOf(() -> office.ledger.submit(submission)).type()).isEqualTo(Refusal.NOT_FOUND);
    }

    @Test
    void submittersOnTwoLedgersNeverOverdrawAPurse() throws Exception {
        List<Office> offices = List.of(office, office.another());

        List<Integer> entries = race(n -> offices.get(n % 2).send(id, SPEND.replace("10", "30")));

        assertThat(entries)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(3, 35).boxed().toList());
        assertThat(purse(office, id)).isEqualTo(1000 - 33 * 30);
        assertThat(Verifier.verify(office.ledger, office.ledger.streams().get(id))
                        .doubts())
                .isEmpty();
    }

    @Test
    void racingRetriesMakeOneEntry() throws Exception {
        List<Office> offices = List.of(office, office.another());

        assertThat(race(n -> submit(offices.get(n % 2), id, Table.GM, SPEND, "k", null)))
                .hasSize(48)
                .containsOnly(3);
    }

    @Test
    void ofThoseWhoExpectTheSameEntryOneWins() throws Exception {
        assertThat(race(n -> submit(office, id, Table.GM, SPEND, null, 2))).containsExactly(3);
    }

    @Test
    void ofThoseWhoStartTheSameCampaignOneWins() throws Exception {
        CampaignId wanted = Office.freshId();

        assertThat(race(n -> office.ledger.start(wanted, Table.GM, Office.starting("Race"), null)))
                .containsExactly(1);
    }

    /** The entries of those of 48 requests, 8 at a time, that were not refused. */
    private static List<Integer> race(IntFunction<Recorded> request) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            var entries = new ArrayList<Integer>();
            for (Future<Optional<Integer>> reply : IntStream.range(0, 48)
                    .mapToObj(n -> threads.submit(() -> entryOf(request, n)))
                    .toList()) {
                reply.get().ifPresent(entries::add);
            }
            return entries;
        } finally {
            threads.shutdown();
        }
    }

    private static Optional<Integer> entryOf(IntFunction<Recorded> request, int n) {
        try {
            return Optional.of(request.apply(n).entry());
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    private static Recorded submit(
            Office office, CampaignId id, Author author, String command, String key, Integer expected) {
        return office.ledger.submit(new Submission(
                id, author, office.instruction(id, command), Idempotency.of(key, Office.tree(command)), expected));
    }

    private static long purse(Office office, CampaignId id) {
        return Purse.of(office.timeline(id).today(), new CasterId("ilsa")).value();
    }
}
