package org.ledgerdemain.domain.goblins;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.casting.Slots;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.DowntimeEvent.HelperLeft;
import org.ledgerdemain.domain.downtime.Helper;
import org.ledgerdemain.domain.downtime.Helper.FeePayment;
import org.ledgerdemain.domain.downtime.Helper.HelpMode;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.DebtEvent.DebtIncurred;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.DebtOrigin;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyTransferred;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchEvent.ModifierChanged;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellId;

/** G13: what assistants are worth, and what they are paid. */
final class Assistance {
    private static final RefusalType NO_SHARED_LIST =
            RefusalType.breach("assistant-lacks-list", "G13", "The assistant lacks the list");
    private static final RefusalType BARRED = RefusalType.breach("spell-barred", "G11", "Barred without an assistant");

    private Assistance() {}

    static boolean sharesList(Caster researcher, Caster assistant, Spell spell) {
        return !Lists.shared(Lists.shared(researcher.lists(), assistant.lists()), spell.lists())
                .isEmpty();
    }

    static Helper engage(Decision decision, Caster researcher, Spell spell, Hours time, Assistant asked) {
        Caster assistant = decision.find(Caster.ALL, asked.caster());
        decision.require(
                sharesList(researcher, assistant, spell),
                NO_SHARED_LIST,
                "{} and {} share no list that {} is on. Find another assistant.",
                assistant.id(),
                researcher.id(),
                spell.spell());
        boolean adept = Slots.of(decision.campaign(), assistant.id()).reaches(spell.order());
        boolean fullTime = asked.mode() == HelpMode.FULL_TIME;
        RuleNumber adeptBonus = fullTime ? GoblinRules.FULL_TIME_BONUS : GoblinRules.CONSULTING_BONUS;
        RuleNumber noviceBonus = fullTime ? GoblinRules.FULL_TIME_NOVICE_BONUS : GoblinRules.CONSULTING_NOVICE_BONUS;
        var rate =
                new Coins(decision.rules().number(fullTime ? GoblinRules.FULL_TIME_FEE : GoblinRules.CONSULTING_FEE));
        return new Helper(
                assistant.id(),
                asked.mode(),
                decision.rules().number(adept ? adeptBonus : noviceBonus),
                rate.times(assistant.level()).times(time.startedDays()),
                asked.payment(decision.campaign(), researcher.id()));
    }

    /** The lines that the helpers add to the roll. */
    static List<Term> terms(Rulebook rules, List<Helper> helpers) {
        Stream<Helper> counted = rules.isOn(GoblinRules.BEST_ASSISTANT_ONLY)
                ? helpers.stream().max(Comparator.comparingInt(Helper::bonus)).stream()
                : helpers.stream();
        return counted.map(helper -> new Term(
                        "G13", "assistant", helper.bonus(), helper.caster().value()))
                .toList();
    }

    /** G11: an assistant worth at least +1 lets a barred spell be tried again. */
    static boolean liftsBar(List<Helper> helpers) {
        return helpers.stream().anyMatch(helper -> helper.bonus() >= 1);
    }

    static void requireUnbarred(Decision decision, CasterId caster, SpellId spell, List<Helper> helpers) {
        requireUnbarred(decision, caster, spell, helpers, "Engage an assistant worth at least +1; a book is none.");
    }

    private static void requireUnbarred(
            Decision decision, CasterId caster, SpellId spell, List<Helper> helpers, String wayOut) {
        decision.require(
                !Attempts.of(decision.campaign(), caster, spell).barred() || liftsBar(helpers),
                BARRED,
                "{} is barred from {}. {}",
                caster,
                spell,
                wayOut);
    }

    static void requireAvailable(Decision decision, CasterId assistant, HelpMode mode) {
        if (mode == HelpMode.FULL_TIME) {
            Bookings.requireFree(decision, assistant);
        } else {
            Caster.acting(decision, assistant);
        }
    }

    /** The price, and the fees that are paid at the start. */
    static Coins dueAtStart(Work work) {
        return work.helpers().stream()
                .filter(helper -> helper.payment() == FeePayment.PAID)
                .map(Helper::fee)
                .reduce(work.receipt().cost(), Coins::plus);
    }

    static void settleFee(Decision decision, ProjectId research, CasterId researcher, Helper helper) {
        if (helper.charge().isZero()) {
            return;
        }
        PartyId assistant = helper.caster().asParty();
        if (helper.payment() == FeePayment.PAID) {
            decision.emit(new MoneyTransferred(researcher.asParty(), assistant, helper.fee(), null, research));
        } else {
            DebtId debt = Ids.unused(decision.campaign(), research.value() + "-fee-" + assistant.value(), DebtId::new);
            decision.emit(
                    new DebtIncurred(debt, researcher.asParty(), assistant, helper.fee(), DebtOrigin.FEE, null, null));
        }
    }

    /** C8: the project loses what the helper was worth to it, under the rules with which it began (C10). */
    static void goOnWithout(HelperLeft left, Decision decision) {
        Project project = Project.ALL.get(decision.campaign(), left.project());
        long counted = project.work().receipt().roll().stream()
                .filter(term -> term.what().startsWith("assistant"))
                .mapToLong(Term::value)
                .sum();
        long remaining = terms(project.rules(), project.helpers()).stream()
                .mapToLong(Term::value)
                .sum();
        String wayOut = Phrase.of(
                decision.campaign(),
                "Wait for {}, or abandon it and begin again with another assistant.",
                left.helper());
        requireUnbarred(decision, project.caster(), Research.spellOf(project), project.helpers(), wayOut);
        if (remaining != counted) {
            decision.emit(new ModifierChanged(
                    project.id(),
                    new Term(
                            "C8",
                            "assistant-left",
                            remaining - counted,
                            left.helper().value())));
        }
    }
}
