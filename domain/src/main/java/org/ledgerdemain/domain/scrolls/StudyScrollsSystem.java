package org.ledgerdemain.domain.scrolls;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Catalog;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.MagicSystem;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.casters.CasterEvent.CameBack;
import org.ledgerdemain.domain.casters.CasterEvent.CasterDied;
import org.ledgerdemain.domain.casting.CastSpell;
import org.ledgerdemain.domain.casting.CastingEvent.SlotsGranted;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Readiness;
import org.ledgerdemain.domain.casting.SlotCounts;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.clock.GameClock;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.research.WinningRolls;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** The magic system of study scrolls. */
public final class StudyScrollsSystem implements MagicSystem {
    public static final String ID = "study-scrolls";

    private static final RefusalType NO_DISRUPTION =
            RefusalType.impossible("no-disruption", "C18", "Concentration is broken instead");
    private static final RefusalType WRONG_CLASS =
            RefusalType.breach("scroll-of-other-class", "S10", "A scroll of another class");

    @Override
    public String id() {
        return ID;
    }

    @Override
    public RulebookShape shape() {
        return ScrollRules.SHAPE;
    }

    @Override
    public List<String> presets() {
        return List.of("study-scrolls-one-bonus-slot");
    }

    @Override
    public String orderWord() {
        return "level";
    }

    @Override
    public void enterIn(Catalog catalog) {
        catalog.addCommands(ScrollCommand.class);
        catalog.addCommands(CustodyCommand.class);

        catalog.addEvents(StudyEvent.class);
        catalog.addEvents(ScrollEvent.class);

        catalog.addEvents(ScrollWorkEvent.class);
        catalog.after(SlotsGranted.class, (granted, decision) -> Gifts.bestow(decision, granted.caster()));
        catalog.after(
                CameBack.class,
                (back, decision) -> Caster.ALL
                        .find(decision.campaign(), back.caster())
                        .ifPresent(caster -> Gifts.bestow(decision, caster.id())));
        catalog.after(ScrollEvent.class, (changed, decision) -> Library.learnFrom(decision, changed.scroll()));

        catalog.after(DawnCame.class, Concentration::holdOverDawn);
        catalog.after(CasterDied.class, (died, decision) -> Concentration.loseIfHeld(decision, died.caster()));
        catalog.after(ProjectTimeUp.class, (finished, decision) -> ScrollWork.deliver(decision, finished.project()));
    }

    @Override
    public List<String> listsOf(Decision decision, String casterClass, @Nullable List<String> chosen) {
        decision.requireField(
                chosen == null || chosen.equals(List.of(casterClass)),
                "lists",
                "follow from the class under study scrolls. Leave them out");
        return List.of(casterClass);
    }

    /** S1: the class table, and one row of the bonus table. */
    @Override
    public SlotCounts slotsOf(Rulebook rules, Caster caster) {
        boolean cleric = caster.is(ScrollRules.CLERIC);
        var base = new SlotCounts(
                rules.row(cleric ? ScrollRules.CLERIC_SLOTS : ScrollRules.MAGIC_USER_SLOTS, caster.level()));
        var bonus = new SlotCounts(rules.row(
                ScrollRules.BONUS_SLOTS,
                cleric ? caster.scores().wisdom() : caster.scores().intelligence()));
        boolean needsBase = rules.isOn(ScrollRules.BONUS_NEEDS_CLASS_SLOTS);
        return SlotCounts.each(order -> base.of(order) == 0 && needsBase ? 0 : base.of(order) + bonus.of(order));
    }

    @Override
    public void cast(Decision decision, Caster caster, Spell spell, CastSpell command) {
        Concentration.cast(decision, caster, spell, command);
    }

    @Override
    public void disrupt(Decision decision, Caster caster, Spell spell) {
        throw decision.refuse(
                NO_DISRUPTION,
                "Under study scrolls a spell goes off at once, and is lost only while it is held. Break the caster's concentration instead.");
    }

    @Override
    public void requireReader(Decision decision, Caster caster, Spell spell) {
        ScrollRules.requireOfClass(decision, caster, spell, WRONG_CLASS);
    }

    /** A spell is given as a study scroll, since nothing is cast without one. */
    @Override
    public void grant(Decision decision, Caster caster, Spell spell) {
        decision.require(
                !Library.hasAtHome(decision.campaign(), caster, spell.spell()),
                CasterCommand.ALREADY_SO,
                "{} has a study scroll of {}. Choose another spell.",
                caster.id(),
                spell.spell());
        ScrollRules.requireOfClass(decision, caster, spell, Concentration.WRONG_CLASS);
        Library.write(
                decision,
                caster,
                caster.id().value() + "-" + spell.spell().value(),
                List.of(spell.spell()),
                ScrollOrigin.GIFT);
    }

    /** S3: everyone with something to study does, and the morning ends when they have. */
    @Override
    public void morning(Decision decision, List<Caster> party) {
        party.stream()
                .filter(caster -> !Library.inHand(decision.campaign(), caster).isEmpty())
                .forEachOrdered(caster -> new StudyScrolls(caster.id()).decide(decision));
        GameClock.advance(decision, new Hours(decision.rules().number(ScrollRules.STUDY_HOURS)), null);
    }

    @Override
    public Readiness readiness(Campaign campaign, Caster caster) {
        return new Readiness(
                null,
                null,
                null,
                StudyDay.of(campaign, caster.id()).heldSpell().orElse(null),
                caster.npc() || StudyDay.of(campaign, caster.id()).studied(),
                Gifts.waiting(campaign, caster.id()));
    }

    @Override
    public Optional<WinningRolls> winningRolls(Project research) {
        return Optional.of(new WinningRolls(
                Investments.CERTAIN, 1, research.work().receipt().modifier()));
    }

    /** What is on no gift scroll comes on one study scroll more. */
    @Override
    public void enterSpells(Decision decision, Caster caster, List<Spell> spells, List<SpellId> memorized) {
        List<SpellId> unknown = spells.stream()
                .map(Spell::spell)
                .filter(id -> !Knowledge.knows(decision.campaign(), caster.id(), id))
                .toList();
        if (!unknown.isEmpty()) {
            Library.write(decision, caster, caster.id().value() + "-scroll", unknown, ScrollOrigin.OPENING_BALANCE);
        }
    }

    @Override
    public void handOut(Decision decision, List<Spell> spells) {
        if (!spells.isEmpty()) {
            Caster.ALL.all(decision.campaign()).stream()
                    .filter(Caster::isAlive)
                    .forEachOrdered(caster -> Gifts.extend(decision, caster, spells));
        }
    }
}
