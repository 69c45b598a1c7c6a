package org.ledgerdemain.web.pages.table;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.QueueWork;
import org.ledgerdemain.domain.downtime.WorkCommand;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.FormData;

/** The commands that one form sends: its own, led by any that the planner adds for a new spell, a new lender and a loan. A form with rows under {@code each} sends one for each row. */
record TypedCommands(QueryContext context, Json json) {
    List<Instruction> of(FormData typed) {
        if (!typed.rows("each").isEmpty()) {
            return typed.rows("each").stream()
                    .map(row -> read(row.with("type", typed.get("type"))))
                    .toList();
        }
        Instruction own = read(typed);
        Stream<Instruction> invention = Stream.of(typed.under("invention"))
                .filter(spell -> !spell.isBlank())
                .map(spell -> read(spell.with("type", "DefineSpell")));
        if (typed.get("intent").equals("queue") && own.command() instanceof WorkCommand work) {
            return Stream.concat(invention, Stream.of(own.with(new QueueWork(work))))
                    .toList();
        }
        return Stream.of(invention, borrowing(typed), Stream.of(own))
                .flatMap(Function.identity())
                .toList();
    }

    private Stream<Instruction> borrowing(FormData typed) {
        FormData loan = typed.under("loan");
        if (loan.isBlank()) {
            return Stream.empty();
        }
        String name = typed.get("lender");
        if (name.isEmpty() == loan.get("creditor").isEmpty()) {
            throw new InvalidField("The lender", "must be either chosen from the list or given a new name");
        }
        if (name.isEmpty()) {
            return Stream.of(read(loan.with("type", "Borrow")));
        }
        // With the borrower in it, the id is not taken by another player's proposal that names the same lender.
        PartyId lender =
                Ids.unused(context.campaign(), Ids.slug(name + " " + loan.get("debtor"), "contact"), PartyId::new);
        return Stream.of(
                read(FormData.of("type", "AddContact", "contact", lender, "name", name)),
                read(loan.with("type", "Borrow").with("creditor", lender)));
    }

    private Instruction read(FormData command) {
        return json.readInstruction(
                CommandForm.of(new Choices(context, false), json, command).toJson(), context.game());
    }
}
