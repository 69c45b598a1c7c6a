package com.example.hedge.rules;

import java.util.List;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.MagicSystem;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.RuleTable;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** A toy magic system, which uses only what is public. */
public final class HedgeMagic implements MagicSystem {
    public static final String ID = "hedge-magic";
    static final RuleNumber PRICE = RuleNumber.price("brew-price", "H1");
    private static final RuleTable SLOTS = RuleTable.slots("witch-slots", "H2");
    private static final RefusalType UNBREWED = RefusalType.breach("not-brewed", "H1", "Not brewed");
    private static final RefusalType WEARY = RefusalType.breach("weary", "H2", "No slot left");

    @Override
    public String id() {
        return ID;
    }

    @Override
    public RulebookShape shape() {
        return new RulebookShape(
                List.of("witch"), List.of("herbs"), Order.FIRST, List.of(), List.of(PRICE), List.of(SLOTS));
    }

    @Override
    public void enterIn(Catalog catalog) {
        catalog.addCommands(Brew.class);
        catalog.addEvents(BrewingBegun.class);
        catalog.after(ProjectTimeUp.class, (finished, decision) -> {
            Project brew = Project.ALL.get(decision.campaign(), finished.project());
            Knowledge.learn(decision, brew.caster(), (SpellId) brew.work().subject(), Learning.RESEARCH);
        });
    }

    @Override
    public List<String> listsOf(Decision decision, String casterClass, List<String> chosen) {
        return List.of("herbs");
    }

    @Override
    public SlotCounts slotsOf(Rulebook rules, Caster caster) {
        return new SlotCounts(rules.row(SLOTS, caster.level()));
    }

    @Override
    public void cast(Decision decision, Caster caster, Spell spell, CastSpell command) {
        decision.require(
                Knowledge.knows(decision.campaign(), caster.id(), spell.spell()),
                UNBREWED,
                "Brew {} first.",
                spell.spell());
        Slots.spend(decision, caster.id(), spell.order(), WEARY);
        decision.emit(new SpellCast(caster.id(), spell.spell(), false));
    }
}
