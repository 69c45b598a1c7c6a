package org.ledgerdemain.web.forms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.history.Instruction;

/** A list of commands as it is being typed: the rows under one name. */
public record CommandRows(String list) {
    private static final Pattern MOVE = Pattern.compile("(up|remove):(.+)\\.(\\d{1,3})");

    public static List<FormData> typing(List<Instruction> commands, Json json) {
        return commands.stream()
                .map(command -> FormData.from(json.wire().valueToTree(command)))
                .toList();
    }

    /** With what was just pressed carried out: a command added, moved or removed. */
    public FormData tidied(FormData typed) {
        String type = typed.get(list + ".add");
        var rows = new ArrayList<>(
                type.isEmpty() ? typed.rows(list) : Lists.plus(typed.rows(list), FormData.of("type", type)));
        Matcher move = MOVE.matcher(typed.get("intent"));
        if (move.matches() && move.group(2).equals(list)) {
            int index = Integer.parseInt(move.group(3));
            if (index < rows.size() && move.group(1).equals("remove")) {
                rows.remove(index);
            } else if (index < rows.size() && index > 0) {
                Collections.swap(rows, index, index - 1);
            }
        }
        return typed.withRows(list, rows);
    }

    public List<CommandForm> forms(Choices choices, Json json, FormData typed) {
        return typed.rows(list).stream()
                .map(row -> CommandForm.of(choices, json, row))
                .toList();
    }
}
