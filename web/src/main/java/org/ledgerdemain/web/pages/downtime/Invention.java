package org.ledgerdemain.web.pages.downtime;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.campaigns.Trial;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.proposals.Proposal;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.forms.Choices;
import org.ledgerdemain.web.forms.CommandForm;
import org.ledgerdemain.web.forms.Field;
import org.ledgerdemain.web.forms.FormData;

/**
 * A spell of the caster's own, typed into the planner. It is recorded, or proposed, together with its research.
 *
 * @param command what is typed of it, once that is enough to define it
 */
record Invention(Field.Group fields, @Nullable FormData command, QueryContext context) {
    private static final String NAME = "invention";
    private static final Set<String> ASKED = Set.of("name", "order", "lists", "family", "duration", "description");

    static Invention of(QueryContext context, Json json, FormData asked) {
        FormData typed = asked.under(NAME);
        String caster = asked.get("caster");
        List<String> lists = Optional.of(caster)
                .filter(Ids::isWellFormed)
                .map(CasterId::new)
                .filter(context::sees)
                .flatMap(id -> Caster.ALL.find(context.campaign(), id))
                .map(Caster::lists)
                .orElse(List.of());
        // With its inventor in it, the id tells of no secret spell of that name, and no other player's proposal takes
        // it.
        FormData command = typed.with("type", "DefineSpell")
                .with("inventor", caster)
                .with("common", false)
                .with(
                        "spell",
                        Ids.unused(
                                context.vantage().campaign(),
                                Ids.slug(typed.get("name") + " " + caster, "spell"),
                                SpellId::new));
        boolean named = !typed.get("name").isEmpty();
        // With no list ticked, it goes on the caster's first.
        command = (named && typed.all("lists").isEmpty() && !lists.isEmpty())
                ? command.with("lists", lists.get(0))
                : command;
        List<Field> fields = CommandForm.of(new Choices(context, false), json, command).fields().fields().stream()
                .filter(field -> ASKED.contains(field.label().key()))
                .map(Invention::optional)
                .toList();
        var group = new Field.Group(new Field.Label(NAME, "Or invent a new spell", null), false, fields);
        return new Invention(
                group, (named && !lists.isEmpty() && !typed.get("order").isEmpty()) ? command : null, context);
    }

    /** With the spell in the rulebook, if one is typed. A refusal is thrown. */
    QueryContext supposed(Json json) {
        if (command == null) {
            return context;
        }
        Instruction definition = json.readInstruction(
                CommandForm.of(new Choices(context, false), json, command).toJson(), context.game());
        Trial trial = Trial.inTurn(
                        context.game(),
                        context.whole(),
                        Proposal.withGmRights(context.reader()),
                        List.of(definition),
                        Instant.EPOCH)
                .get(0);
        trial.refusal().ifPresent(refusal -> {
            throw refusal.raise();
        });
        return QueryContext.folded(context.id(), context.game(), trial.after(), context.reader(), History.CORRECTED);
    }

    /** The research, of this spell if one is typed. */
    FormData into(FormData research) {
        return command == null
                ? research.without(NAME)
                : research.without(NAME).plus(NAME, command.without("type")).with("spell", command.get("spell"));
    }

    private static Field optional(Field field) {
        if (field instanceof Field.Input it) {
            return new Field.Input(it.label(), it.kind(), false, it.value(), it.placeholder(), it.read());
        }
        return field instanceof Field.Pick it
                ? new Field.Pick(it.label(), it.many(), false, it.chosen(), it.offer(), it.read())
                : field;
    }
}
