package org.ledgerdemain.projections.table;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.RollingCommand;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.systems.SystemExtension;
import org.ledgerdemain.projections.systems.SystemExtensions;

/** What a magic system puts on a caster's card. With none of its own, a tap on a spell casts it. */
public interface SystemCard extends SystemExtension {
    static SystemCard of(Game game) {
        return SystemExtensions.find(SystemCard.class, game.system().id()).orElse(game.system()::id);
    }

    /** What a tap on a spell does. */
    default String verb(CardContext card) {
        return "Cast";
    }

    default GameCommand commandFor(CardContext card, SpellId spell, @Nullable Boolean reversed) {
        return new CastSpell(card.caster(), spell, null, reversed);
    }

    /** The buttons among the slots: one for each spell that the caster knows, unless the system has another way. */
    default List<Action> taps(CardContext card) {
        return card.spells().stream()
                .map(spell -> card.action("cast", verb(card), spell, commandFor(card, spell.spell(), null)))
                .toList();
    }

    /** Whether a spell is turned round as it is cast, and not before. */
    default boolean reversesWhenCasting(CardContext card) {
        return true;
    }

    /** Whether the spell keeps its place among the day's, even while it cannot be used. */
    default boolean isInMind(CardContext card, Spell spell) {
        return true;
    }

    /** Whether the spell has a section of its own for now, and is not to be tapped among the rest. */
    default boolean isSetApart(CardContext card, Spell spell) {
        return false;
    }

    default List<Section> aboveSpells(CardContext card) {
        return List.of();
    }

    default List<Section> belowSpells(CardContext card) {
        return List.of();
    }

    default List<Link> links(CardContext card) {
        return List.of(card.form(CastSpell.class, card.castingForm()));
    }

    /** The command that rolls for a project, with the die left to the ledger. */
    default Optional<RollingCommand> roll(ProjectId project) {
        return Optional.empty();
    }
}
