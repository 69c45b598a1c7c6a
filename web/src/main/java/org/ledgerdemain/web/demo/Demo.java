package org.ledgerdemain.web.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.ledgerdemain.application.administration.NewCampaign;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.Ledger;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.keys.NewKey;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.web.service.Service;

/** Plays each script through the real commands. A script has a command a line, so line N is entry N. */
public final class Demo {
    public static final CampaignId GOBLINS = new CampaignId("salt-marsh");
    public static final CampaignId SCROLLS = new CampaignId("copper-hills");
    public static final CampaignId VANCIAN = new CampaignId("winter-barrow");

    private Demo() {}

    public static void play(Service service) {
        play(service, GOBLINS);
        play(service, SCROLLS);
        play(service, VANCIAN);
    }

    public static String playersKey(Service service) {
        return service.keys()
                .issue(GOBLINS, new NewKey("Ilsa's player", Role.PLAYER, List.of(new CasterId("ilsa"))))
                .key();
    }

    private static void play(Service service, CampaignId campaign) {
        Ledger ledger = service.ledger();
        List<byte[]> lines = script(campaign);
        NewCampaign first = ledger.json().read(lines.get(0), NewCampaign.class);
        ledger.start(campaign, Bearer.OWNER.author(), first.command(ledger.games(), service.rulebooks()), null);
        Game game = ledger.gameOf(campaign);
        for (byte[] line : lines.subList(1, lines.size())) {
            ObjectNode command = ledger.json().read(line, ObjectNode.class);
            Author author =
                    command.has("player") ? playerOf(command.remove("player").asText()) : Bearer.OWNER.author();
            ledger.submit(Submission.of(campaign, author, ledger.json().readInstruction(command, game)));
        }
    }

    private static Author playerOf(String name) {
        var caster = new CasterId(name.toLowerCase(Locale.ROOT));
        return new Author("demo-" + caster.value(), name + "'s player", Role.PLAYER, List.of(caster));
    }

    private static List<byte[]> script(CampaignId campaign) {
        try (InputStream in = requireNonNull(Demo.class.getResourceAsStream("/demo/" + campaign.value() + ".jsonl"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.getBytes(UTF_8))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
