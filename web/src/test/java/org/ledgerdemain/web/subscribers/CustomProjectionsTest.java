package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.ResetHandler;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.subscribers.AnnotatedProjection;
import org.ledgerdemain.domain.subscribers.CustomProjection;
import org.ledgerdemain.domain.subscribers.Fold;
import org.ledgerdemain.web.support.TestService;

class CustomProjectionsTest {
    private static TestService service;

    private final Gm gm = Gm.ofNewCampaign(service.owner());

    /** The sums that were received, in the order of the game. */
    public static class Sums implements Fold<List<Long>> {
        @Override
        public String name() {
            return "sums";
        }

        @Override
        public List<Long> initial() {
            return List.of();
        }

        @Override
        public List<Long> evolve(List<Long> sums, Event event) {
            if (event instanceof HistoryCorrected
                    || (event instanceof MoneyReceived it && it.amount().value() == 666)) {
                throw new IllegalStateException("Not this one");
            }
            return event instanceof MoneyReceived it
                    ? Lists.plus(sums, it.amount().value())
                    : sums;
        }
    }

    public static final class AllSums extends Sums {
        @Override
        public String name() {
            return "all-sums";
        }

        @Override
        public Role role() {
            return Role.GM;
        }
    }

    public static class NeverReset implements AnnotatedProjection {
        final List<String> heard = new ArrayList<>();

        @Override
        public String name() {
            return "never-reset";
        }

        @EventHandler
        void on(MoneyReceived received, @MetaDataValue("entry") Integer entry) {
            heard.add(received.amount().value() + " at " + entry);
        }

        @Override
        public Object result() {
            return heard;
        }
    }

    public static final class Resetting extends NeverReset {
        @Override
        public String name() {
            return "resetting";
        }

        @ResetHandler
        void reset() {
            heard.clear();
            heard.add("reset");
        }
    }

    @BeforeAll
    static void start() {
        service = TestService.withPlugins(
                Map.of(CustomProjection.class, List.of(Sums.class, AllSums.class, NeverReset.class, Resetting.class)));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void aFoldFollowsEveryChangeOfThePast() {
        gm.pay(1);
        gm.pay(2);
        assertThat(read("sums")).isEqualTo("[1,2]");
        gm.pay(3);
        assertThat(read("sums")).isEqualTo("[1,2,3]");

        gm.play(
                "{type: 'CorrectEntry', entry: 3, reason: 'More', replacement: {type: 'ReceiveMoney', caster: 'ilsa', amount: 11}}");
        assertThat(read("sums")).isEqualTo("[11,2,3]");
        gm.play(
                "{type: 'InsertEntry', after: 4, reason: 'Forgotten', command: {type: 'ReceiveMoney', caster: 'ilsa', amount: 70}}");
        assertThat(read("sums")).isEqualTo("[11,2,70,3]");
        assertThat(read("sums?entry=4")).isEqualTo("[11,2]");
        assertThat(read("sums?entry=4&history=recorded")).isEqualTo("[1,2]");
        gm.play("{type: 'Undo'}");
        assertThat(read("sums")).isEqualTo("[11,2,3]");
    }

    @Test
    void aClassWithAxonsHandlersIsResetOnlyWhenThePastChanges() {
        gm.pay(1);
        assertThat(List.of(read("resetting"), read("never-reset"))).containsOnly("[\"1 at 3\"]");
        gm.pay(2);
        assertThat(read("resetting")).isEqualTo("[\"1 at 3\",\"2 at 4\"]");

        gm.play("{type: 'CorrectEntry', entry: 3, reason: 'Never was'}");

        assertThat(read("resetting")).isEqualTo("[\"reset\",\"2 at 4\"]");
        assertThat(read("never-reset")).isEqualTo("[\"2 at 4\"]");
    }

    @Test
    void onlyAGmsProjectionHasASecretUntilItIsRevealed() {
        gm.play("{type: 'ReceiveMoney', caster: 'ilsa', amount: 5, secret: true}");
        gm.pay(6);
        assertThat(List.of(read("sums"), read("all-sums"))).containsExactly("[6]", "[5,6]");

        gm.play("{type: 'RevealEntry', entry: 3}");

        assertThat(read("sums")).isEqualTo("[5,6]");
    }

    @Test
    void itIsReadByTheRoleThatItDeclares() {
        Gm player = gm.at(gm.client().withKey(gm.client().issueKey(gm.campaign(), "player", "ilsa")));
        Gm viewer = gm.at(gm.client().withKey(gm.client().issueKey(gm.campaign(), "viewer")));

        assertThat(player.get("/projections").each("name")).containsExactly("never-reset", "resetting", "sums");
        player.get("/projections/sums");
        player.client().get(gm.path("/projections/all-sums")).problem(403, "not-allowed");
        viewer.client().get(gm.path("/projections/sums")).problem(403, "not-allowed");
        gm.client().get(gm.path("/projections/none")).problem(404, "not-found");
    }

    @Test
    void oneThatThrowsSaysSoAndBeginsAgain() {
        gm.pay(1);
        gm.pay(666);
        assertThat(gm.client().get(gm.path("/projections/sums")).problem(503, "projection-failed"))
                .contains("Not this one");

        gm.play("{type: 'Undo'}");

        assertThat(read("sums")).isEqualTo("[1]");
    }

    private String read(String name) {
        return gm.get("/projections/" + name).at("/result").toString();
    }
}
