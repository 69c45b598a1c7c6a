package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Examples;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.RunningJar;
import org.ledgerdemain.web.support.TestService;

@Tag("slow")
class ChronicleExampleIT {

    @Test
    void theExampleBuildsByItselfAndWritesAChronicleInThePackagedService(@TempDir Path temporary) throws IOException {
        Path plugins = Files.createDirectories(temporary.resolve("data/plugins"));
        Files.copy(Examples.build("chronicle", temporary), plugins.resolve("chronicle.jar"));
        Path chronicles = temporary.resolve("chronicles");

        try (var jar = RunningJar.start(
                Map.of("LEDGERDEMAIN_OWNER_KEY", TestService.OWNER_KEY, "CHRONICLE_FOLDER", chronicles.toString()),
                "serve",
                "--port",
                "0",
                "--data",
                temporary.resolve("data").toString())) {
            Gm gm = Gm.ofNewCampaign(jar.owner());
            Reply closed = gm.play("""
                {type: 'OpenSession', title: 'The ford'}
                {type: 'GrantSpell', caster: 'ilsa', spell: 'fire-burst'}
                {type: 'AddContact', contact: 'spy', name: 'The Spy', secret: true}
                {type: 'CloseSession'}""");
            gm.awaitCaughtUp("chronicle");
            Path file = chronicles.resolve(gm.campaign() + ".md");
            String written = Folders.read(file);
            assertThat(written)
                    .containsSubsequence(
                            "## Game session 1",
                            "Ilsa learns Fire Burst",
                            closed.at("/hash").asText())
                    .doesNotContain("Spy");

            gm.post("/subscribers/chronicle/replay", "{entry: 1}").expect(200);
            gm.awaitCaughtUp("chronicle");
            assertThat(Folders.read(file)).isEqualTo(written);

            // Here, since this is the service that runs without --allow-private-webhooks. The address is its own.
            gm.subscribe("/webhooks", jar.base() + "/health").problem(422, "private-address");
        }
    }
}
