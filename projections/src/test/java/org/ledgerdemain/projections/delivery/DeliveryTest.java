package org.ledgerdemain.projections.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.ledgerdemain.projections.delivery.Rig.soon;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.journal.Journal.GetEntry;

class DeliveryTest {
    private Rig rig;
    private CampaignId campaign;

    @BeforeEach
    void open(@TempDir Path folder) {
        rig = new Rig(folder);
        campaign = rig.campaign.id();
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aSubscriberBeginsAtTheStartOrNowAndGoesOnFromItsCursorAfterARestart() {
        Listener early = Listener.ofAll("early");
        var late = new Listener("late", Role.GM, From.NOW, Set.of());
        rig.restartWith(early, late);
        rig.pay(3);
        List.of("early", "late").forEach(rig::awaitCaughtUp);

        rig.restartWith();
        rig.pay(4);
        assertThat(rig.view("late"))
                .extracting(SubscriberView::status, SubscriberView::lag)
                .containsExactly(SubscriberView.Status.MISSING, 1);

        rig.restartWith(early, late);
        soon().until(() -> early.entries().contains(4) && late.entries().contains(4));
        assertThat(early.entries()).containsExactly(1, 2, 3, 4);
        assertThat(late.entries()).containsExactly(3, 4);
        Entry fourth = rig.campaign.timeline().newest();
        assertThat(late.heard.get(1))
                .isEqualTo(new Notice(
                        campaign.value(),
                        4,
                        fourth.hash(),
                        fourth.recordedAt(),
                        null,
                        GameTime.START,
                        rig.campaign
                                .ask(rig.campaign.today(Table.GM), new GetEntry(4))
                                .summary(),
                        fourth.step().events()));
    }

    @Test
    void aCampaignThatIsMadeLaterIsHeardWhole() {
        var listener = new Listener("late", Role.GM, From.NOW, Set.of());
        rig.restartWith(listener);
        rig.pay(3);
        soon().until(() -> listener.heard.size() == 1);

        Played other = rig.service.start("study-scrolls");

        soon().untilAsserted(() -> assertThat(listener.heard)
                .extracting(Notice::campaign, Notice::entry)
                .containsExactly(tuple(campaign.value(), 3), tuple(other.id().value(), 1)));
    }

    @Test
    void oneThatThrowsLosesNothingAndDelaysNobody() {
        Listener faulty = Listener.ofAll("faulty");
        Listener sound = Listener.ofAll("sound");
        faulty.habit = notice -> {
            if (notice.entry() == 2) {
                throw new NoClassDefFoundError("some/Library");
            }
        };
        rig.restartWith(faulty, sound);
        rig.pay(3);
        rig.awaitCaughtUp("sound");
        soon().until(() -> faulty.calls.get() > 3);

        SubscriberView stuck = rig.view("faulty");
        assertThat(stuck)
                .extracting(SubscriberView::status, SubscriberView::delivered, SubscriberView::lag)
                .containsExactly(SubscriberView.Status.RETRYING, 1, 2);
        assertThat(stuck.lastError().detail()).contains("Entry 2", "some/Library");

        faulty.habit = notice -> {};
        rig.awaitCaughtUp("faulty");
        assertThat(faulty.entries()).containsExactly(1, 2, 3).isEqualTo(sound.entries());
        assertThat(rig.view("faulty").status()).isEqualTo(SubscriberView.Status.ACTIVE);
    }

    @Test
    void oneThatHangsIsReportedDelaysNobodyAndIsNotCalledTwice() {
        var gate = new CountDownLatch(1);
        Listener hung = Listener.ofAll("hung");
        hung.habit = notice -> gate.await();
        rig.restartWith(hung, Listener.ofAll("sound"));
        rig.pay(3);
        rig.awaitCaughtUp("sound");
        soon().until(() -> rig.view("hung").lastError() != null);
        Instant first = rig.view("hung").lastError().at();
        soon().until(() -> rig.view("hung").lastError().at().isAfter(first));

        assertThat(rig.view("hung").lastError().detail()).contains("has not returned");
        assertThat(hung.calls).hasValue(1);

        gate.countDown();
        rig.awaitCaughtUp("hung");
        assertThat(hung.entries()).containsExactly(1, 2, 3);
    }

    @Test
    void theEngineStopsWhileOneHangsAndItsEntryComesAgain() {
        var gate = new CountDownLatch(1);
        Listener hung = Listener.ofAll("one");
        hung.habit = notice -> gate.await();
        rig.restartWith(hung);
        soon().until(() -> hung.calls.get() == 1);

        Listener mended = Listener.ofAll("one");
        rig.restartWith(mended);

        rig.awaitCaughtUp("one");
        assertThat(mended.entries()).containsExactly(1, 2);
        gate.countDown();
    }

    @Test
    void anInterruptThatASubscriberLeavesBehindDoesNotReachTheDatabase() {
        Listener rude = Listener.ofAll("rude");
        rude.habit = notice -> Thread.currentThread().interrupt();
        rig.restartWith(rude);
        rig.awaitCaughtUp("rude");
        rig.pay(3);
        rig.awaitCaughtUp("rude");

        assertThat(rude.entries()).containsExactly(1, 2, 3);
        assertThat(rig.view("rude").lastError()).isNull();
    }

    @Test
    void theGmPausesResumesAndReplays() {
        Listener listener = Listener.ofAll("one");
        rig.restartWith(listener, Listener.ofAll("other"));
        rig.awaitCaughtUp("one");

        rig.controls().pause(campaign, "one");
        rig.pay(3);
        rig.pay(4);
        rig.awaitCaughtUp("other");
        assertThat(rig.view("one"))
                .extracting(SubscriberView::status, SubscriberView::lag)
                .containsExactly(SubscriberView.Status.PAUSED, 2);

        rig.controls().resume(campaign, "one");
        rig.awaitCaughtUp("one");
        rig.controls().replay(campaign, "one", 2);
        rig.awaitCaughtUp("one");
        assertThat(listener.entries()).containsExactly(1, 2, 3, 4, 2, 3, 4);
        assertThatThrownBy(() -> rig.controls().replay(campaign, "one", 6)).hasMessage("entry must be from 1 to 5");
    }

    @Test
    void aReplayThatIsAskedForDuringADeliveryIsNotOverwritten() {
        Listener listener = Listener.ofAll("one");
        listener.habit = notice -> {
            if (listener.calls.get() == 2) {
                rig.controls().replay(campaign, "one", 1);
            }
        };
        rig.restartWith(listener);

        soon().untilAsserted(() -> assertThat(listener.entries()).containsExactly(1, 2, 1, 2));
    }

    @Test
    void aJavaSubscriberIsRemovedOnlyOnceItsCodeIsGone() {
        rig.restartWith(Listener.ofAll("one"));
        assertThat(rig.controls().test(campaign, "one").delivered()).isTrue();
        assertThatThrownBy(() -> rig.controls().remove(campaign, "one"))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.refusal().type().code()).isEqualTo("subscriber-installed"));

        rig.restartWith();
        assertThat(rig.controls().test(campaign, "one").delivered()).isFalse();
        rig.controls().remove(campaign, "one");
        assertThat(rig.controls().list(campaign)).isEmpty();
    }

    @Test
    void oneWithABadOrTakenNameOrAnUnknownEventIsLeftOut() {
        record Foreign() implements Event {}
        Listener first = Listener.ofAll("one");
        rig.restartWith(
                Listener.ofAll("Not a name"),
                first,
                Listener.ofAll("one"),
                new Listener("odd", Role.GM, From.START, Set.of(Foreign.class)));
        rig.awaitCaughtUp("one");

        assertThat(rig.controls().list(campaign)).extracting(SubscriberView::id).containsExactly("one");
        assertThat(first.entries()).containsExactly(1, 2);
    }
}
