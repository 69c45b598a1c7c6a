package org.ledgerdemain.web.subscribers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.web.support.Examples;
import org.ledgerdemain.web.support.RunningJar;

@Tag("slow")
class TallyAndTitheExamplesIT {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int KILLS = 4;
    private static final int DEEDS_BETWEEN_KILLS = 25;
    private static final List<String> CASTERS = List.of("odo", "una");
    private static final List<String> SPELLS = List.of("light", "cure-light-wounds", "detect-evil");

    private final Random random = new Random(SEED);

    /** What each cast that stands is of, by its entry: the fresh count is made from this, and not from the ledger. */
    private final NavigableMap<Integer, List<String>> casts = new TreeMap<>();

    private final List<String> tithes = new ArrayList<>();

    @Test
    void afterRandomCorrectionsAndKillsTheTallyEqualsAFreshCountAndEachTitheIsProposedOnce(@TempDir Path temporary)
            throws IOException {
        Path plugins = Files.createDirectories(temporary.resolve("data/plugins"));
        for (String name : List.of("tally", "tithe")) {
            Files.copy(
                    Examples.build(name, Files.createDirectories(temporary.resolve("build-" + name))),
                    plugins.resolve(name + ".jar"));
        }
        try (var jar = RunningJar.serve(temporary.resolve("data"))) {
            var gm = new Gm(jar.owner(), "abbey");
            gm.client().startCampaign("abbey", "vancian");
            CASTERS.forEach(id -> gm.play(
                    "{type: 'AddCaster', caster: '%s', name: '%s', class: 'cleric', level: 9}".formatted(id, id)));
            gm.play("{type: 'AddMember', member: 'bors', name: 'Bors'}");
            gm.post("/subscribers/tithe/mode", "{mode: 'propose'}").expect(200);

            for (int kill = 0; kill < KILLS; kill++) {
                for (int deed = 0; deed < DEEDS_BETWEEN_KILLS; deed++) {
                    play(gm.at(jar.owner()));
                    assertThat(gm.at(jar.owner()).get("/projections/tally").at("/result"))
                            .as("with seed %d", SEED)
                            .isEqualTo(freshCount());
                }
                findTreasure(gm.at(jar.owner()));
                findTreasure(gm.at(jar.owner()));
                jar.kill();
                jar.restart();
            }

            Gm back = gm.at(jar.owner());
            back.post("/subscribers/tithe/replay", "{entry: 1}").expect(200);
            back.awaitCaughtUp("tithe");
            assertThat(back.get("/projections/tally").at("/result")).isEqualTo(freshCount());
            assertThat(back.get("/proposals").each("summary")).isEqualTo(tithes);
        }
    }

    private void play(Gm gm) {
        List<String> cast = List.of(oneOf(CASTERS), oneOf(SPELLS));
        String command = "{type: 'CastSpell', caster: '%s', spell: '%s', turns: 1, override: 'A miracle'}"
                .formatted(cast.get(0), cast.get(1));
        int target = casts.isEmpty() ? 0 : oneOf(List.copyOf(casts.keySet()));
        switch ((target == 0 || casts.get(target).equals(cast)) ? -1 : random.nextInt(7)) {
            case 0 -> {
                gm.play("{type: 'CorrectEntry', entry: %d, reason: 'Never cast'}".formatted(target));
                casts.remove(target);
            }
            case 1 -> {
                gm.play("{type: 'CorrectEntry', entry: %d, reason: 'Misheard', replacement: %s}"
                        .formatted(target, command));
                casts.put(target, cast);
            }
            case 2 ->
                casts.put(
                        gm.play("{type: 'InsertEntry', after: %d, reason: 'Forgotten', command: %s}"
                                        .formatted(target, command))
                                .at("/entry")
                                .asInt(),
                        cast);
            case 3 -> {
                gm.play("{type: 'CorrectEntry', entry: %d, reason: 'Too hasty'}".formatted(target));
                gm.get("/projections/tally");
                gm.play("{type: 'Undo'}");
            }
            default -> casts.put(gm.play(command).at("/entry").asInt(), cast);
        }
    }

    private void findTreasure(Gm gm) {
        int share = 100 + random.nextInt(900);
        gm.play("{type: 'SplitTreasure', amount: %d, shares: {odo: '1', bors: '1'}}".formatted(2 * share));
        tithes.add("odo spends " + share / 10 + " gp.");
    }

    private JsonNode freshCount() {
        ObjectNode count = JsonNodeFactory.instance.objectNode();
        for (List<String> cast : casts.values()) {
            ObjectNode own = count.withObjectProperty(cast.get(0));
            own.put(cast.get(1), own.path(cast.get(1)).asInt() + 1);
        }
        return count;
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
