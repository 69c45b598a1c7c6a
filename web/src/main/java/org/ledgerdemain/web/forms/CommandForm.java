package org.ledgerdemain.web.forms;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.application.json.BadInput;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Undo;
import org.ledgerdemain.domain.joining.JoiningCommand;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/**
 * The form of one command, with what is typed in it.
 *
 * @param extras the note, the secrecy and the override that any command may carry
 */
public record CommandForm(String type, Field.Group fields, Field.Group extras, boolean takesContact, boolean canQueue) {
    /** The typed value "type" names the command. */
    public static CommandForm of(Choices choices, Json json, FormData typed) {
        String type = typed.get("type");
        Class<? extends Command> command = choices.context().game().commands().get(type);
        if (command == null || !hasForm(command)) {
            throw BadInput.notFound("form", type);
        }
        Labels labels = choices.labels();
        var label = new Field.Label(type, labels.title(type), labels.hint(type));
        return new CommandForm(
                type,
                new Field.Group(label, true, new FormFields(choices, json).of(command, "", typed, true)),
                extras(labels, typed, choices.context().reader().isGm()),
                JoiningCommand.class.isAssignableFrom(command)
                        || Arrays.stream(command.getRecordComponents())
                                .anyMatch(field -> field.getType() == PartyId.class),
                WorkCommand.class.isAssignableFrom(command));
    }

    /** Corrections have a page of their own, and so has the start of a campaign. */
    static boolean hasForm(Class<? extends Command> command) {
        return command == Undo.class || (GameCommand.class.isAssignableFrom(command) && command != StartCampaign.class);
    }

    public ObjectNode toJson() {
        return fields.toObject().put("type", type).setAll(extras.toObject());
    }

    private static Field.Group extras(Labels labels, FormData typed, boolean gm) {
        Function<String, Field> line = key -> new Field.Input(
                labels.of(Instruction.class, key),
                Field.Input.Kind.LINE,
                false,
                typed.get(key),
                null,
                TextNode::valueOf);
        Stream<Field> common = Stream.of(
                line.apply("note"),
                new Field.Flag(
                        labels.of(Instruction.class, "secret"),
                        false,
                        typed.get("secret").equals("true")));
        Stream<Field> override = Stream.of(line.apply("override"))
                .filter(field -> gm || field.toJson().isPresent());
        return new Field.Group(
                new Field.Label("", gm ? "Note, secret or override" : "Note or secret", null),
                false,
                Stream.concat(common, override).toList());
    }
}
