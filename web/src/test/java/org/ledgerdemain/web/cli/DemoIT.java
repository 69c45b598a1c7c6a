package org.ledgerdemain.web.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Programs;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestCampaign;

class DemoIT {
    @TempDir
    Path temporary;

    @Test
    void theDemoHasAPlayedCampaignOfEachSystemAndLeavesNothingBehind() {
        try (RunningJar demo = RunningJar.start(Map.of(), "-Djava.io.tmpdir=" + temporary, "demo", "--port", "0")) {
            Client owner = Client.of(demo.base()).withKey(demo.awaitOutput("owner.*\\R.*key=(\\S+)\\R"));
            Client player = Client.of(demo.base()).withKey(demo.awaitOutput("player:\\R.*key=(\\S+)\\R"));
            Reply campaigns = owner.get("/api/v1/campaigns");

            assertThat(campaigns.each("system"))
                    .containsExactlyInAnyOrder(TestCampaign.GOBLINS, TestCampaign.SCROLLS, TestCampaign.VANCIAN);
            for (String id : campaigns.each("id")) {
                assertThat(owner.get(Client.path(id) + "/sessions").each("session"))
                        .hasSizeGreaterThanOrEqualTo(6);
                assertThat(owner.get(Client.path(id) + "/entries?type=CorrectEntry")
                                .each("entry"))
                        .isNotEmpty();
            }
            player.command("salt-marsh", "{type: 'SpendMoney', caster: 'ilsa', amount: 1}")
                    .expect(201);
            owner.get("/assets/api-docs/swagger-ui-bundle.js").expect(200);
            owner.get("/assets/api-docs/swagger-ui-es-bundle.js").expect(404);
            assertThat(temporary).isNotEmptyDirectory();

            assertThat(demo.stop().err()).isEmpty();
            assertThat(temporary).isEmptyDirectory();
        }
    }

    @Test
    void soItDoesWhenItIsStoppedWhileItStarts() {
        String stopEarly =
                "\"$@\" & while kill -0 $! && [ -z \"$(ls \"$FOLDER\")\" ]; do sleep 0.05; done; kill $!; wait $! 2> /dev/null";
        List<String> command = Stream.concat(
                        Stream.of("sh", "-c", stopEarly, "sh"),
                        RunningJar.command("-Djava.io.tmpdir=" + temporary, "demo", "--port", "0").stream())
                .toList();

        assertThat(Programs.run(Map.of("FOLDER", temporary.toString()), command).err())
                .isEmpty();
        assertThat(temporary).isEmptyDirectory();
    }
}
