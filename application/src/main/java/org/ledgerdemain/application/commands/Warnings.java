package org.ledgerdemain.application.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casting.Effects;
import org.ledgerdemain.domain.clock.ClockCommand;
import org.ledgerdemain.domain.downtime.QueuedWork;
import org.ledgerdemain.domain.fights.Round;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.TransferMoney;

/** What a sender may want to know before something is recorded, as far as they may know it. A warning refuses nothing. */
record Warnings(Game game, Audience audience, Campaign campaign) {

    static Warnings to(Author sender, Game game, Timeline timeline) {
        Audience audience = Audience.of(sender, timeline);
        return new Warnings(game, audience, audience.view(timeline.today()));
    }

    List<String> of(GameCommand command) {
        return Stream.of(
                        command.warnings(campaign).stream(),
                        ofEffectsEnding(command).stream(),
                        ofADebtLeft(command).stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** For what was meant for this round of a fight. */
    Optional<String> ofAPastRound(int meant) {
        Round round = Round.of(campaign);
        return round.number() == meant
                ? Optional.empty()
                : Optional.of(Phrase.of(
                        campaign,
                        "This was meant for round {}, and {}.",
                        meant,
                        round.isOn() ? "it is now round " + round.number() : "the fight is over"));
    }

    /** Queued work begins by itself, so a corrected past that cannot pay for it raises no conflict. */
    List<String> ofWorkUndoneIn(Campaign corrected) {
        return QueuedWork.ALL.open(corrected).stream()
                .filter(work -> audience.sees(campaign, work.id())
                        && QueuedWork.ALL.get(campaign, work.id()).stage() == QueuedWork.Stage.BEGUN)
                .map(work -> Phrase.of(
                        corrected, "{}'s {} no longer begins, and is back in the queue.", work.caster(), work.id()))
                .toList();
    }

    /** C17: a player is not told, or they could find a rolled length by trying moves. */
    private Optional<String> ofEffectsEnding(GameCommand command) {
        if (!audience.reader().isGm() || !(command instanceof ClockCommand)) {
            return Optional.empty();
        }
        return Optional.of(Effects.runOutBy(game, campaign, command).stream()
                        .map(effect -> effect.withItsCaster(campaign))
                        .toList())
                .filter(ending -> !ending.isEmpty())
                .map(ending -> Phrase.of(campaign, "This move of the clock ends {}.", ending));
    }

    private Optional<String> ofADebtLeft(GameCommand command) {
        if (!(command instanceof TransferMoney payment)) {
            return Optional.empty();
        }
        return Debt.ALL.open(campaign).stream()
                .filter(debt -> debt.debtor().equals(payment.from())
                        && debt.creditor().equals(payment.to())
                        && audience.sees(campaign, debt.id()))
                .map(Debt::outstanding)
                .reduce(Coins::plus)
                .map(owed -> Phrase.of(
                        campaign,
                        "{} owes {} {}, and would still owe it after this payment. To pay a debt, choose Repay under Debts.",
                        payment.from(),
                        payment.to(),
                        owed));
    }
}
