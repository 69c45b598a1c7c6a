package org.ledgerdemain.application.rulebooks;

import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.rulebook.CasterClass;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.yaml.snakeyaml.nodes.MappingNode;

/** Reads one rulebook file, and reports all its mistakes at once. */
final class RulebookReader {
    private static final List<String> SECTIONS = List.of(
            "system", "extends", "title", "coin", "classes", "options", "numbers", "tables", "titles", "spells");
    private static final List<String> SPELL_FIELDS = List.of(
            "spell",
            "name",
            "order",
            "level",
            "lists",
            "family",
            "description",
            "common",
            "reversible",
            "retired",
            "duration",
            "reverse-duration");

    private final YamlFields yaml;
    private final Map<String, YamlFields.Field> sections;

    RulebookReader(byte[] file) {
        this.yaml = new YamlFields(file);
        this.sections = known(yaml.root(), SECTIONS);
    }

    Rulebook read(RulebookFiles files, Games games) {
        Optional<Rulebook> parent = yaml.text(sections.get("extends"))
                .map(YamlFields::code)
                .flatMap(id -> files.find(id).or(() -> missing("extends", files.builtIn())));
        Optional<String> system =
                yaml.text(sections.get("system")).map(YamlFields::code).or(() -> parent.map(Rulebook::system));
        Optional<Game> game = system.flatMap(games::find)
                .or(() -> missing(
                        "system",
                        games.all().stream().map(it -> it.system().id()).toList()));
        if (parent.isPresent() && !parent.map(Rulebook::system).equals(system)) {
            yaml.note("system", "is not that of the rulebook which this one extends");
        }
        Rulebook book = parent.orElse(
                        new Rulebook(system.orElse(""), "", "", Map.of(), Map.of(), Map.of(), Map.of(), List.of()))
                .with(changes());
        game.ifPresent(it -> it.system()
                .shapeOf(book)
                .mistakesIn(book)
                .forEach(mistake -> yaml.note(mistake.field(), mistake.problem())));
        yaml.stopIfAnyMistake();
        return game.orElseThrow().system().shapeOf(book).withDefaults(book);
    }

    private RuleChanges changes() {
        return new RuleChanges(
                yaml.text(sections.get("title")).orElse(null),
                yaml.text(sections.get("coin")).orElse(null),
                values(sections.get("options"), yaml::flag),
                values(sections.get("numbers"), yaml::number),
                values(sections.get("tables"), table -> Optional.of(rows(table, this::cells))),
                values(sections.get("titles"), titles -> Optional.of(rows(titles, yaml::text))),
                spells(),
                null,
                values(sections.get("classes"), this::casterClass));
    }

    private Optional<CasterClass> casterClass(YamlFields.Field definition) {
        Map<String, YamlFields.Field> fields = known(definition, List.of("list", "magic"));
        Optional<String> list = required(definition.path() + ".list", yaml.text(fields.get("list")))
                .map(YamlFields::code);
        Map<String, CasterClass.Magic> kinds =
                Stream.of(CasterClass.Magic.values()).collect(toMap(Phrase::code, magic -> magic));
        return yaml.text(fields.get("magic"))
                .map(YamlFields::code)
                .map(kinds::get)
                .or(() -> missing(
                        definition.path() + ".magic",
                        kinds.keySet().stream().sorted().toList()))
                .flatMap(magic -> list.flatMap(name -> valid(definition.path(), () -> new CasterClass(name, magic))));
    }

    private List<Spell> spells() {
        var spells = new LinkedHashMap<SpellId, Spell>();
        for (YamlFields.Field item : Stream.ofNullable(sections.get("spells"))
                .flatMap(list -> yaml.itemsOf(list).stream())
                .toList()) {
            spell(item)
                    .filter(spell -> spells.put(spell.spell(), spell) != null)
                    .ifPresent(twice -> yaml.note(
                            new YamlFields.Field("spells." + twice.spell().value(), item.node()),
                            "is the id of two spells"));
        }
        return List.copyOf(spells.values());
    }

    /** A spell with no id gets one from its name. */
    private Optional<Spell> spell(YamlFields.Field item) {
        if (!(item.node() instanceof MappingNode)) {
            yaml.note(
                    new YamlFields.Field("spells." + unnamed(item), item.node()),
                    "must have a name, an order and lists");
            return Optional.empty();
        }
        String id = yaml.peek(item, "spell")
                .map(YamlFields::code)
                .or(() -> yaml.peek(item, "name")
                        .map(name -> Ids.slug(name, "spell-" + Hashes.of(name).substring(0, 8))))
                .orElse("?");
        String path = "spells." + (id.equals("?") ? unnamed(item) : BadInput.clip(id));
        Map<String, YamlFields.Field> fields = known(yaml.named(path, item), SPELL_FIELDS);
        Optional<String> name = required(path + ".name", yaml.text(fields.get("name")));
        Optional<Order> order = required(
                        path + ".order", yaml.number(fields.getOrDefault("order", fields.get("level"))))
                .flatMap(value -> valid(path + ".order", () -> new Order(value)));
        Optional<List<String>> lists = required(
                path + ".lists",
                Optional.ofNullable(fields.get("lists"))
                        .map(list -> yaml.itemsOf(list).stream()
                                .flatMap(one -> yaml.text(one).stream())
                                .flatMap(text -> Arrays.stream(text.split("[,;]")))
                                .map(YamlFields::code)
                                .toList()));
        String family = yaml.text(fields.get("family")).orElse(null);
        String description = yaml.text(fields.get("description")).orElse(null);
        Boolean common = yaml.flag(fields.get("common")).orElse(null);
        Boolean reversible = yaml.flag(fields.get("reversible")).orElse(null);
        Boolean retired = yaml.flag(fields.get("retired")).orElse(null);
        SpellDuration duration = duration(path + ".duration", fields.get("duration"));
        SpellDuration inReverse = duration(path + ".reverse-duration", fields.get("reverse-duration"));
        // What stands in for a field at fault lets the spell's other fields be checked too.
        return (name.isEmpty() && id.equals("?") ? Optional.<SpellId>empty() : valid(path, () -> new SpellId(id)))
                .flatMap(spell -> valid(
                        path,
                        () -> new Spell(
                                spell,
                                name.orElse(id),
                                order.orElse(Order.FIRST),
                                lists.orElse(List.of("?")),
                                family,
                                description,
                                common,
                                reversible,
                                retired,
                                duration,
                                inReverse)));
    }

    private @Nullable SpellDuration duration(String path, YamlFields.@Nullable Field field) {
        return yaml.text(field)
                .flatMap(text -> valid(path, () -> new SpellDuration(text)))
                .orElse(null);
    }

    /** One mistake at a path hides others there and below, so each spell needs a path of its own. */
    private static String unnamed(YamlFields.Field item) {
        return "(line " + item.line() + ")";
    }

    private Optional<List<Integer>> cells(YamlFields.Field row) {
        return Optional.of(yaml.itemsOf(row).stream()
                .map(cell -> yaml.number(cell).orElse(0))
                .toList());
    }

    private <V> Map<String, V> values(
            YamlFields.@Nullable Field section, Function<YamlFields.Field, Optional<V>> read) {
        var values = new LinkedHashMap<String, V>();
        yaml.fieldsOf(section).forEach((key, field) -> read.apply(field).ifPresent(value -> values.put(key, value)));
        return values;
    }

    private <V> Map<Integer, V> rows(YamlFields.Field table, Function<YamlFields.Field, Optional<V>> read) {
        var rows = new TreeMap<Integer, V>();
        values(table, read)
                .forEach((key, value) -> YamlFields.wholeNumber(key)
                        .ifPresentOrElse(
                                level -> {
                                    if (rows.put(level, value) != null) {
                                        yaml.note(table.path() + "." + key, "is given twice");
                                    }
                                },
                                () -> yaml.note(table.path() + "." + key, "must be a level or a score")));
        return rows;
    }

    private Map<String, YamlFields.Field> known(YamlFields.Field parent, List<String> names) {
        Map<String, YamlFields.Field> fields = yaml.fieldsOf(parent);
        fields.forEach((name, field) -> {
            if (!names.contains(name)) {
                yaml.note(field.path(), "is unknown; the fields here are: " + String.join(", ", names));
            }
        });
        return fields;
    }

    private <T> Optional<T> required(String path, Optional<T> value) {
        if (value.isEmpty()) {
            yaml.note(path, "is missing");
        }
        return value;
    }

    private <T> Optional<T> valid(String path, Supplier<T> make) {
        try {
            return Optional.of(make.get());
        } catch (InvalidField invalid) {
            yaml.note(invalid.field().isEmpty() ? path : path + "." + invalid.field(), invalid.problem());
            return Optional.empty();
        }
    }

    private <T> Optional<T> missing(String path, List<String> allowed) {
        yaml.note(path, "must be one of: " + String.join(", ", allowed));
        return Optional.empty();
    }
}
