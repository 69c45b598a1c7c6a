package org.ledgerdemain.domain.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Command;

/**
 * A command, with what any command may carry.
 *
 * @param override C11: the GM's reason for pushing it past the rules
 */
public record Instruction(
        Command command,
        @Nullable String note,
        boolean secret,
        @Nullable String override) {
    public Instruction {
        Check.text("note", note);
        Check.text("override", override);
    }

    public static Instruction of(Command command) {
        return new Instruction(command, null, false, null);
    }

    static List<Command> commandsOf(List<Instruction> instructions) {
        return instructions.stream().map(Instruction::command).toList();
    }

    public Instruction with(Command other) {
        return new Instruction(other, note, secret, override);
    }

    public Instruction overriding(String reason) {
        return new Instruction(command, note, secret, reason);
    }

    public Instruction inSecret() {
        return new Instruction(command, note, true, override);
    }
}
