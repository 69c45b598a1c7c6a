package org.ledgerdemain.web.forms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ledgerdemain.application.json.Fields;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.calendar.Dates;
import org.ledgerdemain.domain.casting.EffectId;
import org.ledgerdemain.domain.clock.OpenSession;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.SplitTreasure;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.story.Wording;

/** Chooses a control for each component of a record, by its type. */
record FormFields(Choices choices, Json json, FormData command) {

    private static final Pattern CARRIED_WHOLE = Pattern.compile("changes\\.(tables|titles|spells|classes)|calendar");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?(\\d{1,18}|\\d{1,3}([, ]\\d{3}){1,5})");

    /** What came from a file has no controls. It passes through a correction's form as it is. */
    static boolean isCarriedWhole(String name) {
        return CARRIED_WHOLE.matcher(name).matches();
    }

    /** Inside a group that may stay blank, no field insists on a value. */
    List<Field> of(Class<?> record, String path, FormData typed, boolean insists) {
        return Arrays.stream(record.getRecordComponents())
                .map(component -> field(component, path, typed, insists && Fields.isRequired(component)))
                .toList();
    }

    private Field field(RecordComponent component, String path, FormData typed, boolean required) {
        Class<?> record = component.getDeclaringRecord();
        String key = Fields.spelling(component.getName());
        Field.Label label = key.equals("order")
                ? new Field.Label(
                        key, Wording.spaced(choices.context().game().system().orderWord()), null)
                : choices.labels().of(record, key);
        boolean many = component.getType() == List.class;
        Class<?> type = many
                ? json.wire()
                        .constructType(component.getGenericType())
                        .getContentType()
                        .getRawClass()
                : component.getType();
        if (isCarriedWhole(path + key)) {
            return hidden(label, typed, text -> json.read(text.getBytes(UTF_8), JsonNode.class));
        }
        if (!many && isPickedByTheLedger(component)) {
            return hidden(label, typed, type == Integer.class ? FormFields::number : TextNode::valueOf);
        }
        if (choices.labels().marks(record, key, "hidden")) {
            return hidden(label, typed, text -> json.read(text.getBytes(UTF_8), JsonNode.class));
        }
        if (type == WorkCommand.class) {
            return work(label, path, typed.under(key));
        }
        if (record == SplitTreasure.class && type == Map.class) {
            return new Field.Group(label, true, ShareFields.of(choices, typed.under(key)));
        }
        if (type == SpellId.class) {
            return SlotFields.of(choices, label, record, typed)
                    .filter(any -> many)
                    .orElseGet(() -> new SpellOffers(choices, json, command)
                            .pick(record, label, many, required, typed, path.isEmpty()));
        }
        if (many && type == Integer.class) {
            return key.equals("rolls") && !choices.context().reader().isGm()
                    ? hidden(label, FormData.NOTHING, FormFields::numbers)
                    : new Field.Input(
                            label,
                            Field.Input.Kind.SHORT,
                            required,
                            String.join(" ", typed.all(key)),
                            null,
                            FormFields::numbers);
        }
        if (type == Map.class) {
            return new Field.Group(label, false, HouseRuleFields.of(choices.context(), key, typed.under(key)));
        }
        if (type.isRecord() && !type.isAnnotationPresent(Scalar.class)) {
            return many
                    ? rows(label, type, path, typed)
                    : new Field.Group(label, required, of(type, path + key + ".", typed.under(key), required));
        }
        return new Pickers(choices)
                .offer(record, key, type)
                .<Field>map(offer -> new Field.Pick(
                        label,
                        many,
                        required,
                        typed.all(key),
                        offer,
                        type == Order.class ? FormFields::number : TextNode::valueOf,
                        choices.labels().marks(record, key, "redraws")))
                .orElseGet(() -> plain(record, label, type, typed.get(key), required));
    }

    /** The choice of a command that begins a project, and then that command's own fields. */
    private Field work(Field.Label label, String path, FormData typed) {
        Game game = choices.context().game();
        List<String> types = game.commandsOfKind(WorkCommand.class);
        Field type = new Field.Pick(
                new Field.Label("type", "What kind", null),
                false,
                true,
                typed.all("type"),
                () -> types.stream()
                        .map(name -> new Field.Choice(name, choices.labels().title(name), ""))
                        .toList(),
                TextNode::valueOf,
                true);
        Stream<Field> own =
                Optional.of(typed.get("type"))
                        .filter(types::contains)
                        .map(name -> game.commands().get(name))
                        .stream()
                        .flatMap(command -> of(command, path + label.key() + ".", typed, true).stream());
        return new Field.Group(label, true, Stream.concat(Stream.of(type), own).toList());
    }

    private Field rows(Field.Label label, Class<?> type, String path, FormData typed) {
        return new Field.Rows(
                label,
                Lists.plus(typed.rows(label.key()), FormData.NOTHING).stream()
                        .map(row -> new Field.Group(label, false, of(type, path + label.key() + ".", row, false)))
                        .toList());
    }

    private Field plain(Class<?> record, Field.Label label, Class<?> type, String value, boolean required) {
        if (type == Boolean.class || type == boolean.class) {
            boolean usual = choices.labels().marks(record, label.key(), "ticked");
            return new Field.Flag(label, usual, value.isEmpty() ? usual : value.equals("true"));
        }
        if (type == String.class || type == SpellDuration.class) {
            return new Field.Input(
                    label,
                    Set.of("description", "text").contains(label.key())
                            ? Field.Input.Kind.PROSE
                            : Field.Input.Kind.LINE,
                    required,
                    value,
                    null,
                    TextNode::valueOf);
        }
        if (label.key().equals("dueDay")) {
            return date(label, value);
        }
        Field.Label priced = type == Coins.class
                ? new Field.Label(
                        label.key(),
                        label.text() + " ("
                                + Rulebook.of(choices.context().campaign()).coin() + ")",
                        label.hint())
                : label;
        return new Field.Input(
                priced,
                Field.Input.Kind.NUMBER,
                required,
                value,
                null,
                label.key().equals("roll") ? FormFields::die : FormFields::number);
    }

    private Field date(Field.Label label, String value) {
        Campaign campaign = choices.context().campaign();
        String today =
                choices.past() ? "" : "Today is " + choices.context().now().dateIn(campaign) + ". ";
        String hint = today + "If left blank, it never falls due.";
        return new Field.Input(
                new Field.Label(label.key(), label.text(), hint),
                Field.Input.Kind.LINE,
                false,
                value,
                null,
                text -> IntNode.valueOf(Dates.comingDayOf(campaign, label.text(), text)));
    }

    /** The id of a new thing leads its record, and may be left out. That of a cast's effect comes later. */
    private static boolean isPickedByTheLedger(RecordComponent component) {
        Class<?> record = component.getDeclaringRecord();
        return (component.getName().equals(record.getRecordComponents()[0].getName())
                        || component.getType() == EffectId.class)
                && !Fields.isRequired(component)
                && (Id.class.isAssignableFrom(component.getType()) || record == OpenSession.class);
    }

    private static Field hidden(Field.Label label, FormData typed, Function<String, JsonNode> read) {
        return new Field.Input(label, Field.Input.Kind.HIDDEN, false, typed.get(label.key()), null, read);
    }

    /** Such as "3 2 1" or "3 / 2 / 1". */
    private static JsonNode numbers(String text) {
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(Arrays.stream(text.split("[\\s,/]+"))
                        .map(FormFields::number)
                        .toList());
    }

    /** Percentile dice show 100 as 00. */
    private static JsonNode die(String text) {
        return number(text.equals("00") ? "100" : text);
    }

    static JsonNode number(String text) {
        if (!WHOLE_NUMBER.matcher(text).matches()) {
            return TextNode.valueOf(text);
        }
        long value = Long.parseLong(text.replaceAll("[, ]", ""));
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }
}
