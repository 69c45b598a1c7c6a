package org.ledgerdemain.projections.table;

import java.util.List;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * The caster whose card is being made.
 *
 * @param spells those that the caster knows, by order
 */
public record CardContext(QueryContext context, Sheet sheet, List<Spell> spells) {
    public CasterId caster() {
        return sheet.id();
    }

    public Section section(Section.Kind kind, String name, String words) {
        return Section.of(kind, name + "-" + caster().value(), words);
    }

    public Action action(String name, String label, GameCommand command) {
        return Action.of(context, name + "-" + caster().value(), label, command);
    }

    /** One that is labelled with the verb and the spell, and whose button has the spell's name alone. */
    public Action action(String name, String verb, Spell spell, GameCommand command) {
        return Action.of(
                        context,
                        name + "-" + caster().value() + "-" + spell.spell().value(),
                        verb + " " + spell.name(),
                        command)
                .saying(spell.name())
                .on(spell);
    }

    public Link.ToForm form(Class<? extends Command> command, String text) {
        return Link.to(command, text).with("caster", caster());
    }

    /** What the link to the form for casting is called. */
    public String castingForm() {
        return sheet.npc() ? "Improvise" : "Cast another way";
    }
}
