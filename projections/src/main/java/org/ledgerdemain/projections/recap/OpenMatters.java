package org.ledgerdemain.projections.recap;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ledgerdemain.domain.casting.Effect;
import org.ledgerdemain.domain.clock.Agenda;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.clock.NoteId;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectStatus;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.projections.effects.EffectView;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.NoteWords;

/** What a stretch of play leaves owed, running and coming due. */
final class OpenMatters {
    private OpenMatters() {}

    /** The debts between the same two are added up. */
    static List<String> owed(SeenCampaign end) {
        return Debt.ALL.open(end.campaign()).stream()
                .filter(debt -> end.sees(debt.id()))
                .collect(groupingBy(
                        debt -> List.of(debt.debtor(), debt.creditor()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(debts -> end.phrase(
                        "{} owes {} {}{}.",
                        debts.get(0).debtor(),
                        debts.get(0).creditor(),
                        sumOf(debts),
                        lateness(end, debts)))
                .toList();
    }

    private static String lateness(SeenCampaign end, List<Debt> debts) {
        List<Debt> late =
                debts.stream().filter(debt -> debt.isOverdue(end.now())).toList();
        if (late.isEmpty()) {
            return "";
        }
        return late.size() == debts.size()
                ? ", and is late with it"
                : end.phrase(", and is late with {} of it", sumOf(late));
    }

    private static Coins sumOf(List<Debt> debts) {
        return debts.stream().map(Debt::outstanding).reduce(Coins::plus).orElseThrow();
    }

    static List<String> running(SeenCampaign end) {
        Stream<String> effects = Effect.ALL.open(end.campaign()).stream()
                .filter(effect -> end.sees(effect.id()))
                .map(effect -> end.phrase(
                        "{} ({}).",
                        effect.id().withItsCaster(end.campaign()),
                        EffectView.of(end, effect).timeLeft(end.campaign())));
        Stream<String> work = Project.ALL.open(end.campaign()).stream()
                .filter(project -> end.sees(project.id()) && project.status() != ProjectStatus.AWAITING_ROLL)
                .map(project -> end.phrase(
                        "{}'s {} {} {} to go.",
                        project.caster(),
                        project.id(),
                        project.status() == ProjectStatus.PAUSED ? "is paused, with" : "has",
                        project.progress().leftAt(end.now())));
        return Stream.concat(effects, work).toList();
    }

    /** Work that is running, and debts that are late, have been told of already. */
    static List<String> comingDue(SeenCampaign end) {
        return Agenda.of(end.campaign()).stream()
                .filter(due -> end.sees(due.id()))
                .flatMap(due -> words(end, due).stream())
                .toList();
    }

    private static Optional<String> words(SeenCampaign end, Agenda.Due due) {
        GameTime day = GameTime.dawnOf(due.at().day());
        boolean come = !due.at().isAfter(end.now());
        if (due.id() instanceof DebtId id) {
            Debt debt = Debt.ALL.get(end.campaign(), id);
            return Optional.of(end.phrase(
                            "On {}, {} must pay {} {}.",
                            day,
                            debt.debtor(),
                            debt.creditor(),
                            come ? debt.outstanding() : debt.outstandingAt(due.at())))
                    .filter(any -> !debt.isOverdue(end.now()));
        }
        if (due.id() instanceof NoteId id) {
            return Optional.of(
                    end.phrase(come ? "Since {}: {}" : "On {}: {}", day, NoteWords.quoted(end.campaign(), id)));
        }
        return Optional.of(
                        come
                                ? end.phrase("{} has yet to roll for the {}.", due.party(), due.id())
                                : end.phrase("On {}, {} rolls for the {}.", day, due.party(), due.id()))
                .filter(any -> due.kind() == Agenda.DueKind.ROLL);
    }
}
