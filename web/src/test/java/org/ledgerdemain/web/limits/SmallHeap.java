package org.ledgerdemain.web.limits;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;
import org.ledgerdemain.web.support.TestService;

/** The packaged service in 512 MB, and trials of it. Each trial prints its time, on which nothing is asserted. */
record SmallHeap(RunningJar jar) {

    static SmallHeap serving(Path data) {
        return new SmallHeap(RunningJar.start(
                Map.of("LEDGERDEMAIN_OWNER_KEY", TestService.OWNER_KEY),
                "-Xmx512m",
                "-XX:+ExitOnOutOfMemoryError",
                "serve",
                "--port",
                "0",
                "--data",
                data.toString()));
    }

    Client owner() {
        return jar.owner();
    }

    /** Of Goblins &amp; Greatswords, with one caster. */
    TestCampaign campaign() {
        var campaign = new TestCampaign(TestCampaign.unusedId(), owner());
        owner().startCampaign(campaign.id(), TestCampaign.GOBLINS);
        campaign.play("{type: 'AddCaster', caster: 'ilsa', name: 'Ilsa', class: 'mage', level: 5, intelligence: 15}");
        return campaign;
    }

    Reply accepts(String what, Supplier<Reply> request) {
        Reply reply = timed("accepted", what, request);
        assertThat(reply.status()).as(() -> what + ": " + reply.text()).isBetween(200, 299);
        return reply;
    }

    /** The refusal must name the limit, and leave every campaign as it was. */
    void refuses(String what, int status, long limit, Supplier<Reply> request) {
        Map<String, Integer> before = newestEntries();
        Reply reply = timed("refused", what, request).expect(status);
        assertThat(reply.problem(status, reply.at("/code").asText())).as(what).contains(Phrase.number(limit));
        assertThat(newestEntries()).isEqualTo(before);
    }

    static Reply timed(String outcome, String what, Supplier<Reply> request) {
        long begun = System.nanoTime();
        Reply reply = request.get();
        print(outcome, what, begun);
        return reply;
    }

    static void print(String outcome, String what, long begunNanos) {
        System.out.printf(
                "%s in %,d ms: %s%n",
                outcome, Duration.ofNanos(System.nanoTime() - begunNanos).toMillis(), what);
    }

    private Map<String, Integer> newestEntries() {
        return owner().get("/api/v1/campaigns?limit=1000")
                .expect(200)
                .at("/items")
                .valueStream()
                .collect(toMap(
                        card -> card.get("id").asText(),
                        card -> card.get("entries").asInt()));
    }
}
