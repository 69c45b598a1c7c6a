package org.ledgerdemain.application.rulebooks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/** The rulebooks that ship, and the reading and writing of a GM's own. */
public final class RulebookFiles {
    private static final ObjectMapper RECORDS = Json.records(JsonMapper.builder())
            .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
            .build();

    private final Games games;
    private final Map<String, Rulebook> read = new ConcurrentHashMap<>();

    public RulebookFiles(Games games) {
        this.games = games;
    }

    /** The ids of each system's own rulebook and of its presets. */
    public List<String> builtIn() {
        return games.all().stream()
                .map(Game::system)
                .flatMap(system -> Stream.concat(Stream.of(system.id()), system.presets().stream()))
                .toList();
    }

    public Optional<Rulebook> find(String id) {
        if (builtIn().contains(id) && !read.containsKey(id)) {
            try (InputStream file = Rulebook.class.getResourceAsStream("/rulebooks/" + id + ".yaml")) {
                read.put(id, read(requireNonNull(file, id).readAllBytes()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Optional.ofNullable(read.get(id));
    }

    /** Throws {@link RulebookMistakes} unless the file is sound. */
    public Rulebook read(byte[] file) {
        return new RulebookReader(file).read(this, games);
    }

    /** The house rules that turn a campaign's rulebook into that of the file. */
    public ChangeRules changesTo(Rulebook current, byte[] file) {
        Rulebook wanted = read(file);
        if (!wanted.system().equals(current.system())) {
            throw Refusal.INVALID_FIELD
                    .because(
                            "system is {}, and this campaign plays {}. Load a rulebook of its own system.",
                            wanted.system(),
                            current.system())
                    .raise();
        }
        return new ChangeRules(RuleChanges.between(
                games.get(current.system()).system().shapeOf(current).withDefaults(current), wanted));
    }

    /** C17: the house rule that gives a campaign's spells the durations which its system's own rulebook has, and they lack. It may change nothing, and it leaves secret spells alone. */
    public ChangeRules durationsFor(Campaign today) {
        Rulebook current = Rulebook.of(today);
        Set<SpellId> secret = Audience.everyoneIn(today).secretSpellsIn(today);
        Map<SpellId, Spell> builtIn = find(current.system()).orElseThrow().spells().stream()
                .filter(spell -> spell.duration() != null)
                .collect(toMap(Spell::spell, spell -> spell));
        List<Spell> timed = current.spells().stream()
                .filter(spell ->
                        spell.duration() == null && spell.reverseDuration() == null && !secret.contains(spell.spell()))
                .flatMap(spell -> Stream.ofNullable(builtIn.get(spell.spell()))
                        .filter(same -> same.lists().equals(spell.lists()))
                        .map(same -> spell.lasting(same.duration(), same.reverseDuration())))
                .toList();
        return new ChangeRules(new RuleChanges(null, null, null, null, null, null, timed, null));
    }

    /** A file that reads back as the same rulebook, with each table row and each spell on one line. */
    public static String write(Rulebook rulebook) {
        var options = new DumperOptions();
        options.setSplitLines(false);
        options.setIndicatorIndent(2);
        options.setIndentWithIndicator(true);
        var yaml = new Yaml(options);
        var file = (MappingNode) yaml.represent(RECORDS.convertValue(inOrder(rulebook), Object.class));
        for (NodeTuple section : file.getValue()) {
            layOut(
                    section.getValueNode(),
                    ((ScalarNode) section.getKeyNode()).getValue().matches("tables|titles") ? 2 : 1);
        }
        var text = new StringWriter();
        yaml.serialize(file, text);
        return text.toString();
    }

    /** An import keeps the order of keys that it was given, which may put level 10 before level 2. */
    private static Rulebook inOrder(Rulebook book) {
        return book.with(
                new RuleChanges(null, null, null, null, byLevel(book.tables()), byLevel(book.titles()), null, null));
    }

    private static <V> Map<String, Map<Integer, V>> byLevel(Map<String, Map<Integer, V>> tables) {
        return tables.entrySet().stream().collect(toMap(Map.Entry::getKey, table -> new TreeMap<>(table.getValue())));
    }

    /** So many levels have a line for each item, and what lies under them runs on. */
    private static void layOut(Node node, int blockLevels) {
        if (node instanceof MappingNode mapping) {
            // Jackson makes text of every key, and a level would be written in quotes.
            mapping.getValue().stream()
                    .map(pair -> (ScalarNode) pair.getKeyNode())
                    .filter(key -> key.getValue().matches("\\d+"))
                    .forEach(key -> key.setTag(Tag.INT));
        }
        if (node instanceof CollectionNode<?> collection) {
            collection.setFlowStyle(blockLevels > 0 ? DumperOptions.FlowStyle.BLOCK : DumperOptions.FlowStyle.FLOW);
            collection
                    .getValue()
                    .forEach(item -> layOut(
                            item instanceof NodeTuple pair ? pair.getValueNode() : (Node) item, blockLevels - 1));
        }
    }
}
