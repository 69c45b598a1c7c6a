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
import org.ledgerdemain.domain.downtime.BookedAssistant;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.BookedAssistant.FeePayment;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.DowntimeEvent.AssistantLeft;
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

    static BookedAssistant engage(Decision decision, Caster researcher, Spell spell, Hours time, Assistant asked) {
        Caster assistant = decision.find(Caster.ALL, asked.caster());
        decision.require(
                sharesList(researcher, assistant, spell),
                NO_SHARED_LIST,
                "{} and {} share no list that {} is on. Find another assistant.",
                assistant.id(),
                researcher.id(),
                spell.spell());
        boolean adept = Slots.of(decision.campaign(), assistant.id()).reaches(spell.order());
        boolean fullTime = asked.mode() == AssistanceMode.FULL_TIME;
        RuleNumber adeptBonus = fullTime ? GoblinRules.FULL_TIME_BONUS : GoblinRules.CONSULTING_BONUS;
        RuleNumber noviceBonus = fullTime ? GoblinRules.FULL_TIME_NOVICE_BONUS : GoblinRules.CONSULTING_NOVICE_BONUS;
        var rate =
                new Coins(decision.rules().number(fullTime ? GoblinRules.FULL_TIME_FEE : GoblinRules.CONSULTING_FEE));
        return new BookedAssistant(
                assistant.id(),
                asked.mode(),
                decision.rules().number(adept ? adeptBonus : noviceBonus),
                rate.times(assistant.level()).times(time.startedDays()),
                asked.payment(decision.campaign(), researcher.id()));
    }

    /** The lines that the assistants add to the roll. */
    static List<Term> terms(Rulebook rules, List<BookedAssistant> assistants) {
        Stream<BookedAssistant> counted = rules.isOn(GoblinRules.BEST_ASSISTANT_ONLY)
                ? assistants.stream().max(Comparator.comparingInt(BookedAssistant::bonus)).stream()
                : assistants.stream();
        return counted.map(assistant -> new Term(
                        "G13",
                        "assistant",
                        assistant.bonus(),
                        assistant.caster().value()))
                .toList();
    }

    /** G11: an assistant worth at least +1 lets a barred spell be tried again. */
    static boolean liftsBar(List<BookedAssistant> assistants) {
        return assistants.stream().anyMatch(assistant -> assistant.bonus() >= 1);
    }

    static void requireUnbarred(Decision decision, CasterId caster, SpellId spell, List<BookedAssistant> assistants) {
        requireUnbarred(decision, caster, spell, assistants, "Engage an assistant worth at least +1; a book is none.");
    }

    private static void requireUnbarred(
            Decision decision, CasterId caster, SpellId spell, List<BookedAssistant> assistants, String wayOut) {
        decision.require(
                !Attempts.of(decision.campaign(), caster, spell).barred() || liftsBar(assistants),
                BARRED,
                "{} is barred from {}. {}",
                caster,
                spell,
                wayOut);
    }

    static void requireAvailable(Decision decision, CasterId assistant, AssistanceMode mode) {
        if (mode == AssistanceMode.FULL_TIME) {
            Bookings.requireFree(decision, assistant);
        } else {
            Caster.acting(decision, assistant);
        }
    }

    /** The price, and the fees that are paid at the start. */
    static Coins dueAtStart(Work work) {
        return work.assistants().stream()
                .filter(assistant -> assistant.payment() == FeePayment.PAID)
                .map(BookedAssistant::fee)
                .reduce(work.receipt().cost(), Coins::plus);
    }

    static void settleFee(Decision decision, ProjectId research, CasterId researcher, BookedAssistant assistant) {
        if (assistant.charge().isZero()) {
            return;
        }
        PartyId payee = assistant.caster().asParty();
        if (assistant.payment() == FeePayment.PAID) {
            decision.emit(new MoneyTransferred(researcher.asParty(), payee, assistant.fee(), null, research));
        } else {
            DebtId debt = Ids.unused(decision.campaign(), research.value() + "-fee-" + payee.value(), DebtId::new);
            decision.emit(
                    new DebtIncurred(debt, researcher.asParty(), payee, assistant.fee(), DebtOrigin.FEE, null, null));
        }
    }

    /** C8: the project loses what the assistant was worth to it, under the rules with which it began (C10). */
    static void goOnWithout(AssistantLeft left, Decision decision) {
        Project project = Project.ALL.get(decision.campaign(), left.project());
        long counted = project.work().receipt().roll().stream()
                .filter(term -> term.what().startsWith("assistant"))
                .mapToLong(Term::value)
                .sum();
        long remaining = terms(project.rules(), project.assistants()).stream()
                .mapToLong(Term::value)
                .sum();
        String wayOut = Phrase.of(
                decision.campaign(),
                "Wait for {}, or abandon it and begin again with another assistant.",
                left.assistant());
        requireUnbarred(decision, project.caster(), Research.spellOf(project), project.assistants(), wayOut);
        if (remaining != counted) {
            decision.emit(new ModifierChanged(
                    project.id(),
                    new Term(
                            "C8",
                            "assistant-left",
                            remaining - counted,
                            left.assistant().value())));
        }
    }
}
