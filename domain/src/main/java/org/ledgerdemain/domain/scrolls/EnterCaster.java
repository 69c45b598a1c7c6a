package org.ledgerdemain.domain.scrolls;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterEvent.CasterAdded;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.Knowledge;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.joining.JoiningCommand;
import org.ledgerdemain.domain.joining.JoiningCommand.OpeningDebt;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.ResearchEvent.AttemptsCarriedOver;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.StudyEvent.GiftReceived;
import org.ledgerdemain.domain.scrolls.StudyEvent.ScrollsStudied;
import org.ledgerdemain.domain.scrolls.StudyEvent.SpellPrepared;
import org.ledgerdemain.domain.scrolls.StudyEvent.SpellReleased;

/**
 * C12: enters a caster as they stand. No money moves: the purse is what is left after all of this was paid for.
 *
 * @param gifts whether they still have the usual gift scrolls (S2), beside the scrolls listed; true if left out
 * @param studied whether they have studied today
 * @param castToday S8: the spells that they have cast today
 * @param held the spell that they hold; its slot is among {@code slotsSpent}
 */
@Named("EnterCaster")
public record EnterCaster(
        AddCaster sheet,
        @Nullable Boolean gifts,
        @Nullable List<OpeningScroll> scrolls,
        @Nullable Boolean studied,
        @Nullable List<SpellId> castToday,
        @Nullable SpellId held,
        @Nullable List<SpentSlots> slotsSpent,
        @Nullable List<PastInvestments> attempts,
        @Nullable List<OpeningDebt> debts,
        @Nullable OpeningProject project)
        implements ScrollCommand, JoiningCommand {
    /** A scroll that the caster owns. They can read a study scroll unless it is {@code unread}. */
    public record OpeningScroll(
            @Nullable ScrollId scroll,
            ScrollKind kind,
            List<SpellId> spells,
            @Nullable String place,
            @Nullable String church,
            @Nullable Protection protection,
            @Nullable Boolean unread) {
        public OpeningScroll {
            PlaceScroll.check(kind, spells, place, church);
        }
    }

    /** S14: the failed attempts at one spell, and the number of investments that went into them. */
    public record PastInvestments(SpellId spell, int failures, int investments) {
        public PastInvestments {
            Check.range("failures", failures, 1, 100);
            Check.range("investments", investments, failures, 100);
        }
    }

    public EnterCaster {
        Check.size("scrolls", scrolls, 0, Limits.LIST_ITEMS);
        Check.size("castToday", castToday, 0, Limits.LIST_ITEMS);
        Check.size("attempts", attempts, 0, Limits.LIST_ITEMS);
        Check.distinct(
                "attempts",
                Lists.orNone(attempts).stream().map(PastInvestments::spell).toList());
        JoiningCommand.check(slotsSpent, debts);
    }

    @Override
    public void decide(Decision decision) {
        CasterAdded added = sheet.describe(decision);
        CasterId caster = added.caster();
        if (Boolean.FALSE.equals(gifts)) {
            Gifts.earnedWith(Slots.due(decision, added.asCaster()))
                    .forEach(order -> decision.emit(new GiftReceived(caster, order)));
        }
        sheet.add(decision, added);
        Lists.orNone(scrolls).forEach(scroll -> bring(decision, added.asCaster(), scroll));
        openSlotsAndDebts(decision, caster);
        openDay(decision, added.asCaster());
        for (PastInvestments past : Lists.orNone(attempts)) {
            int chance = past.investments() * decision.rules().number(ScrollRules.CHANCE_PER_INVESTMENT);
            decision.emit(new AttemptsCarriedOver(
                    caster,
                    new Attempts(ofClass(decision, added.asCaster(), past.spell()), past.failures(), chance, false)));
        }
        if (project != null) {
            project.enter(decision, caster);
        }
    }

    private static void bring(Decision decision, Caster caster, OpeningScroll scroll) {
        ScrollId id = scroll.scroll() == null
                ? Ids.unused(decision.campaign(), caster.id().value() + "-scroll", ScrollId::new)
                : scroll.scroll();
        boolean read = scroll.kind() == ScrollKind.STUDY && !Boolean.TRUE.equals(scroll.unread());
        if (read) {
            scroll.spells()
                    .forEach(spell -> Knowledge.learn(
                            decision, caster.id(), ofClass(decision, caster, spell), Learning.OPENING_BALANCE));
        }
        String church = scroll.church() == null && read ? caster.calling().church() : scroll.church();
        new PlaceScroll(
                        id,
                        scroll.kind(),
                        scroll.spells(),
                        caster.id().asParty(),
                        scroll.place(),
                        church,
                        scroll.protection())
                .place(decision, ScrollOrigin.OPENING_BALANCE, read ? caster.id() : null);
    }

    private void openDay(Decision decision, Caster caster) {
        if (Boolean.TRUE.equals(studied)) {
            decision.emit(new ScrollsStudied(
                    caster.id(),
                    Library.inHand(decision.campaign(), caster).stream()
                            .map(Scroll::id)
                            .toList()));
        }
        Lists.orNone(castToday)
                .forEach(spell -> decision.emit(new SpellReleased(caster.id(), ofClass(decision, caster, spell))));
        if (held != null) {
            decision.emit(new SpellPrepared(caster.id(), ofClass(decision, caster, held), false));
        }
    }

    private static SpellId ofClass(Decision decision, Caster caster, SpellId spell) {
        ScrollRules.requireOfClass(decision, caster, Spell.named(decision, spell), Concentration.WRONG_CLASS);
        return spell;
    }

    @Override
    public EnterCaster withId(String id) {
        return new EnterCaster(
                sheet.withId(id), gifts, scrolls, studied, castToday, held, slotsSpent, attempts, debts, project);
    }
}
