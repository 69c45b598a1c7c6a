package org.ledgerdemain.domain;

import java.util.List;
import java.util.function.UnaryOperator;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.Readiness;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.Spell;

/** A magic system as a later version might have it, with another shape and more in its catalog. */
public record Extended(MagicSystem released, UnaryOperator<RulebookShape> reshape, Chapter more)
        implements MagicSystem {
    @Override
    public String id() {
        return released.id();
    }

    @Override
    public RulebookShape shape() {
        return reshape.apply(released.shape());
    }

    @Override
    public void enterIn(Catalog catalog) {
        released.enterIn(catalog);
        more.enterIn(catalog);
    }

    @Override
    public List<String> listsOf(Decision decision, String casterClass, List<String> chosen) {
        return released.listsOf(decision, casterClass, chosen);
    }

    @Override
    public SlotCounts slotsOf(Rulebook rules, Caster caster) {
        return released.slotsOf(rules, caster);
    }

    @Override
    public void cast(Decision decision, Caster caster, Spell spell, CastSpell command) {
        released.cast(decision, caster, spell, command);
    }

    @Override
    public void grant(Decision decision, Caster caster, Spell spell) {
        released.grant(decision, caster, spell);
    }

    @Override
    public void morning(Decision decision, List<Caster> party) {
        released.morning(decision, party);
    }

    @Override
    public Readiness readiness(Campaign campaign, Caster caster) {
        return released.readiness(campaign, caster);
    }
}
