package org.ledgerdemain.projections.choices;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.fights.DisruptCasting;
import org.ledgerdemain.domain.items.Item;
import org.ledgerdemain.domain.items.ItemId;
import org.ledgerdemain.domain.items.UseItem;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.projections.query.QueryContext;

/**
 * A field of a form that takes spells.
 *
 * @param record the command, or the part of one, that has the field
 * @param caster who is chosen beside it
 * @param beside what is typed in the record's other fields, by name; empty if nothing is
 */
public record SpellField(
        QueryContext context,
        Class<?> record,
        String key,
        @Nullable Caster caster,
        UnaryOperator<String> beside) {
    public boolean isKnown(Spell spell) {
        return caster == null || Knowledge.knows(context.campaign(), caster.id(), spell.spell());
    }

    public boolean isListed(Spell spell) {
        return caster == null || !Lists.shared(spell.lists(), caster.lists()).isEmpty();
    }

    /** A GM is offered those beyond the caster's reach too. */
    public boolean isLearnable(Spell spell) {
        return caster == null
                || (isListed(spell)
                        && !isKnown(spell)
                        && !spell.isRetired()
                        && (context.reader().isGm()
                                || Slots.of(context.campaign(), caster.id()).reaches(spell.order())));
    }

    /** Of the item that is chosen beside the field. */
    public boolean isInTheItem(Spell spell) {
        return Optional.of(beside.apply("item"))
                .filter(Ids::isWellFormed)
                .map(ItemId::new)
                .filter(context::sees)
                .map(item -> Item.ALL.get(context.campaign(), item).spells().contains(spell.spell()))
                .orElse(false);
    }

    /** By the common rules alone. */
    public boolean fits(Spell spell) {
        if (record == CastSpell.class || record == DisruptCasting.class) {
            return isKnown(spell) || (caster != null && caster.npc() && isListed(spell));
        }
        if (record == UseItem.class) {
            return isInTheItem(spell);
        }
        return !ResearchCommand.class.isAssignableFrom(record) || isLearnable(spell);
    }
}
