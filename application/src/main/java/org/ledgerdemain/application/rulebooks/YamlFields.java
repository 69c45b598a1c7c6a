package org.ledgerdemain.application.rulebooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.rulebooks.RulebookMistakes.Mistake;
import org.ledgerdemain.domain.Limits;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads values out of a YAML file, notes the line of each, and collects mistakes where it would otherwise stop. */
final class YamlFields {
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("^[ -]*\u00a0|:\u00a0");
    private static final Map<String, Boolean> SWITCHES =
            Map.of("true", true, "yes", true, "on", true, "false", false, "no", false, "off", false);

    /** A value with its path, such as {@code numbers.book-bonus}. */
    record Field(String path, Node node) {
        int line() {
            return lineOf(node);
        }
    }

    private final Map<String, Integer> lines = new HashMap<>();
    private final List<Mistake> mistakes = new ArrayList<>();
    private final Field root;

    YamlFields(byte[] file) {
        try {
            if (!(compose(file, new LoaderOptions()) instanceof MappingNode unmerged)) {
                throw new RulebookMistakes(List.of(new Mistake(
                        1, "", "The file must be a rulebook in YAML, with lines such as \"system: study-scrolls\"")));
            }
            // Measured before merging, since SnakeYAML never returns from a mapping that merges itself.
            YamlSize.requireWithinLimits(unmerged);
            var merging = new LoaderOptions();
            merging.setMergeOnCompose(true);
            this.root = new Field("", compose(file, merging));
        } catch (MarkedYAMLException e) {
            requirePlainSpaces(file);
            throw new RulebookMistakes(List.of(new Mistake(
                    e.getProblemMark().getLine() + 1,
                    "",
                    "The YAML goes wrong at column " + (e.getProblemMark().getColumn() + 1) + ": " + e.getProblem())));
        } catch (YAMLException e) {
            String problem = e.getCause() instanceof CharacterCodingException
                    ? "The file is not in UTF-8. Save it as UTF-8"
                    : "The file cannot be read as YAML: " + BadInput.clip(String.valueOf(e.getMessage()));
            throw new RulebookMistakes(List.of(new Mistake(1, "", problem)));
        }
    }

    private static Node compose(byte[] file, LoaderOptions options) {
        return new Yaml(options).compose(new UnicodeReader(new ByteArrayInputStream(file)));
    }

    /** Text that was copied from a web page looks right, and the parser stumbles a line or more later. */
    private static void requirePlainSpaces(byte[] file) {
        List<String> text = new String(file, UTF_8).lines().toList();
        IntStream.range(0, text.size())
                .filter(n -> NO_BREAK_SPACE.matcher(text.get(n)).find())
                .findFirst()
                .ifPresent(n -> {
                    throw new RulebookMistakes(List.of(new Mistake(
                            n + 1,
                            "",
                            "YAML needs an ordinary space where this line has a no-break space. Type it again")));
                });
    }

    Field root() {
        return root;
    }

    /** The fields of a mapping. Letter case makes no difference to a key, nor a space or underscore for a hyphen. */
    Map<String, Field> fieldsOf(@Nullable Field parent) {
        var fields = new LinkedHashMap<String, Field>();
        if (parent != null && parent.node() instanceof MappingNode mapping) {
            for (NodeTuple pair : mapping.getValue()) {
                String key =
                        pair.getKeyNode() instanceof ScalarNode scalar ? BadInput.clip(code(scalar.getValue())) : "?";
                var field = new Field(parent.path().isEmpty() ? key : parent.path() + "." + key, pair.getValueNode());
                lines.put(field.path(), lineOf(pair.getKeyNode()));
                if (!isBlank(field.node()) && fields.put(key, field) != null) {
                    note(field.path(), "is given twice");
                }
            }
        } else if (parent != null) {
            note(parent, "must be a set of named fields");
        }
        return fields;
    }

    /** The text of one field of a mapping, with nothing noted. */
    Optional<String> peek(Field mapping, String key) {
        return ((MappingNode) mapping.node())
                .getValue().stream()
                        .filter(pair -> pair.getKeyNode() instanceof ScalarNode name
                                && code(name.getValue()).equals(key)
                                && pair.getValueNode() instanceof ScalarNode)
                        .map(pair -> ((ScalarNode) pair.getValueNode()).getValue())
                        .filter(text -> !text.isBlank())
                        .findFirst();
    }

    /** The items of a list. One value counts as a list of one. */
    List<Field> itemsOf(Field list) {
        return list.node() instanceof SequenceNode sequence
                ? sequence.getValue().stream()
                        .filter(item -> !isBlank(item))
                        .map(item -> new Field(list.path(), item))
                        .toList()
                : List.of(list);
    }

    Optional<String> text(@Nullable Field field) {
        return scalar(
                field,
                "text",
                text -> Optional.of(isQuoted(requireNonNull(field).node()) ? text : text.strip()));
    }

    Optional<Boolean> flag(@Nullable Field field) {
        return scalar(field, "true or false", text -> Optional.ofNullable(SWITCHES.get(code(text))));
    }

    Optional<Integer> number(@Nullable Field field) {
        return scalar(field, "a whole number", YamlFields::wholeNumber);
    }

    static Optional<Integer> wholeNumber(String text) {
        return Optional.of(text.strip())
                .filter(it -> it.matches("[-+]?(\\d{1,9}|\\d{1,3}([,_ ]\\d{3}){1,2})"))
                .map(it -> Integer.parseInt(it.replaceAll("[,_ ]", "")));
    }

    static String code(String text) {
        return text.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]+", "-");
    }

    /** Says that from here on this path means this value, for a list item that is known by its id. */
    Field named(String path, Field item) {
        lines.put(path, lineOf(item.node()));
        return new Field(path, item.node());
    }

    void note(Field field, String problem) {
        mistakes.add(new Mistake(lineOf(field.node()), field.path(), problem));
    }

    /** A field that is missing is reported on the line of the nearest thing around it. One that is already at fault is not reported again. */
    void note(String path, String problem) {
        if (mistakes.stream()
                .anyMatch(mistake -> mistake.field().equals(path) || path.startsWith(mistake.field() + "."))) {
            return;
        }
        String nearest = path;
        while (!lines.containsKey(nearest) && nearest.contains(".")) {
            nearest = nearest.substring(0, nearest.lastIndexOf('.'));
        }
        mistakes.add(new Mistake(lines.getOrDefault(nearest, 1), path, problem));
        stopIfHopeless();
    }

    void stopIfAnyMistake() {
        if (!mistakes.isEmpty()) {
            throw new RulebookMistakes(mistakes.subList(0, Math.min(mistakes.size(), Limits.LIST_ITEMS)));
        }
    }

    private void stopIfHopeless() {
        if (mistakes.size() >= Limits.LIST_ITEMS) {
            stopIfAnyMistake();
        }
    }

    private <T> Optional<T> scalar(@Nullable Field field, String wanted, Function<String, Optional<T>> parse) {
        Optional<T> value = field != null && field.node() instanceof ScalarNode scalar
                ? parse.apply(scalar.getValue())
                : Optional.empty();
        if (field != null && value.isEmpty()) {
            note(field, "must be " + wanted);
        }
        return value;
    }

    /** Quoted text is kept to the letter, so that a downloaded rulebook loads again unchanged. */
    private static boolean isQuoted(Node node) {
        return node instanceof ScalarNode scalar
                && (scalar.getScalarStyle() == DumperOptions.ScalarStyle.SINGLE_QUOTED
                        || scalar.getScalarStyle() == DumperOptions.ScalarStyle.DOUBLE_QUOTED);
    }

    private static boolean isBlank(Node node) {
        return node instanceof ScalarNode scalar && scalar.getTag().equals(Tag.NULL);
    }

    private static int lineOf(Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
