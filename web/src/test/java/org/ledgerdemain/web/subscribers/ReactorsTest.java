package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.store.Database;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Undo;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Reactor;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestService;

class ReactorsTest {
    private static final CasterId ILSA = new CasterId("ilsa");
    private static TestService service;

    private final Gm gm = Gm.ofNewCampaign(service.owner());

    /** Spends what comes in, and one more each time that it is asked about the same entry. */
    public static final class Spender implements Reactor {
        private final Map<String, Long> asked = new ConcurrentHashMap<>();

        @Override
        public String name() {
            return "spender";
        }

        @Override
        public Set<Class<? extends Event>> types() {
            return Set.of(MoneyReceived.class);
        }

        @Override
        public List<Instruction> react(Notice notice, Campaign campaign) {
            long again = asked.merge(notice.hash(), 1L, Long::sum) - 1;
            return notice.asserted(MoneyReceived.class).stream()
                    .map(it -> it.amount().value())
                    .map(sum -> Instruction.of(
                            sum == 13 ? new Undo() : new SpendMoney(ILSA, new Coins(sum == 7 ? 9_999 : sum + again))))
                    .toList();
        }
    }

    /** Gives back whatever is spent. */
    public static final class Refunder implements Reactor {
        @Override
        public String name() {
            return "refunder";
        }

        @Override
        public List<Instruction> react(Notice notice, Campaign campaign) {
            return notice.asserted(MoneySpent.class).stream()
                    .map(it -> Instruction.of(new ReceiveMoney(ILSA, it.amount())))
                    .toList();
        }
    }

    @BeforeAll
    static void start() {
        service = TestService.withPlugins(Map.of(Reactor.class, List.of(Spender.class, Refunder.class)));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void itIsOffUntilTheGmSwitchesItOnAndThenAnswersOnlyWhatIsNew() {
        gm.pay(20);
        assertThat(gm.control("spender", "resume").at("/status").asText()).isEqualTo("off");

        switchTo("spender", "record");
        gm.pay(30);
        gm.awaitCaughtUp("spender");

        assertThat(purse()).isEqualTo(120);
        assertThat(gm.get("/entries/5").at("/by").asText()).isEqualTo("spender");
        assertThat(gm.get("/entries/5").at("/reaction"))
                .isEqualTo(Reply.parse("{subscriber: 'spender', entry: 4, depth: 1}"));
        assertThat(gm.get("/report").at("/bySubscribers/items/0/entry").asInt()).isEqualTo(5);
    }

    @Test
    void anEntryIsAnsweredOnceThroughReplaysAndChangesOfMode() {
        switchTo("spender", "record");
        gm.pay(30);
        gm.awaitCaughtUp("spender");
        switchTo("spender", "propose");
        gm.pay(40);
        gm.awaitCaughtUp("spender");

        for (String mode : List.of("propose", "record")) {
            switchTo("spender", mode);
            gm.post("/subscribers/spender/replay", "{entry: 1}").expect(200);
            gm.awaitCaughtUp("spender");
        }

        assertThat(purse()).isEqualTo(140);
        assertThat(gm.get("/proposals").each("summary")).containsExactly("Ilsa spends 40 sp.");
        gm.post("/proposals/" + gm.get("/proposals").each("id").get(0) + "/approve", "{}")
                .expect(200);
        assertThat(purse()).isEqualTo(100);
        assertThat(gm.get("/report").at("/bySubscribers/items").findValuesAsText("by"))
                .containsExactly("spender", "spender");
    }

    @Test
    void anApprovedAnswerOutlastsItsProposal() {
        switchTo("spender", "propose");
        gm.pay(40);
        gm.awaitCaughtUp("spender");
        gm.post("/proposals/" + gm.get("/proposals").each("id").get(0) + "/approve", "{}")
                .expect(200);
        service.bean(Database.class)
                .write(sql -> sql.execute("DELETE FROM proposal WHERE campaign = ?", gm.campaign()));

        switchTo("spender", "record");
        gm.post("/subscribers/spender/replay", "{entry: 1}").expect(200);
        gm.awaitCaughtUp("spender");

        assertThat(purse()).isEqualTo(100);
    }

    @Test
    void aChainIsCutOffAtTheStatedDepth() {
        switchTo("spender", "record");
        switchTo("refunder", "record");

        gm.pay(30);

        Gm.soon()
                .untilAsserted(() -> assertThat(gm.subscriber("refunder")
                                .at("/lastError/detail")
                                .asText())
                        .contains("Entry 6", "3 deep"));
        gm.awaitCaughtUp("spender");
        assertThat(gm.get("/entries").each("by")).containsExactly("GM", "GM", "GM", "spender", "refunder", "spender");
    }

    @Test
    void aRefusedAnswerIsShownAndHoldsNothingUp() {
        switchTo("spender", "record");

        gm.pay(7);
        gm.awaitCaughtUp("spender");
        assertThat(gm.subscriber("spender").at("/lastError/detail").asText()).contains("Entry 3", "Borrow 9,892 sp");
        gm.pay(13);
        gm.pay(30);
        gm.awaitCaughtUp("spender");

        assertThat(gm.subscriber("spender").at("/lastError/detail").asText()).contains("Entry 4", "neither corrects");
        assertThat(purse()).isEqualTo(120);
    }

    @Test
    void theAnswerToASecretIsSecret() {
        switchTo("spender", "record");

        gm.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 30, secret: true}");
        gm.awaitCaughtUp("spender");

        assertThat(gm.get("/entries/4").at("/command/secret").asBoolean()).isTrue();
    }

    @Test
    void itWaitsWhileTheGmHasAllItsProposalsStillToAnswer() {
        switchTo("spender", "propose");
        IntStream.rangeClosed(0, Limits.PROPOSALS).forEach(n -> gm.pay(1));
        gm.awaitStatus("spender", "retrying");

        gm.post("/proposals/" + gm.get("/proposals").each("id").get(0) + "/decline", "{}")
                .expect(200);

        gm.awaitCaughtUp("spender");
        assertThat(gm.get("/proposals").each("id")).hasSize(Limits.PROPOSALS + 1);
    }

    private void switchTo(String reactor, String mode) {
        gm.post("/subscribers/" + reactor + "/mode", "{mode: '" + mode + "'}").expect(200);
    }

    private long purse() {
        return gm.get("/casters/ilsa").at("/purse").asLong();
    }
}
