package org.ledgerdemain.domain.goblins;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.Hours;
import org.ledgerdemain.domain.downtime.BookedAssistant;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.research.Attempts;
import org.ledgerdemain.domain.research.Odds;
import org.ledgerdemain.domain.research.Outlook;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.Plan.Candidate;
import org.ledgerdemain.domain.research.Plan.Detour;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;

/** Every pace, every assistant and every detour by which a caster could come to a spell. */
record Planner(Game game, Campaign campaign, boolean overriding) {
    Plan plan(BeginResearch command) {
        List<Quote> quotes = Arrays.stream(Pace.values())
                .map(pace -> quote(command.at(pace)))
                .toList();
        return new Plan(quotes, candidates(command), detours(command));
    }

    private Quote quote(BeginResearch command) {
        Work work = work(command);
        Odds odds = new D20(Rulebook.of(campaign)).odds(work.receipt().modifier());
        return Quote.of(
                game,
                campaign,
                command,
                new Quote.Pricing(
                        command.chosenPace().spelling(),
                        null,
                        work,
                        Assistance.dueAtStart(work),
                        odds,
                        outlook(command)));
    }

    private Work work(BeginResearch command) {
        return game.ask(campaign, overriding, decision -> ResearchTerms.of(decision, command));
    }

    private Outlook outlook(BeginResearch command) {
        Work work = work(command);
        boolean assisted = Assistance.liftsBar(work.assistants());
        RepeatedAttempts repeated =
                Attempts.of(campaign, command.caster(), command.spell()).barred() && !assisted
                        ? RepeatedAttempts.BARRED
                        : RepeatedAttempts.of(
                                new D20(Rulebook.of(campaign)), work.receipt().modifier(), assisted);
        return Outlook.of(
                repeated.attempts(),
                repeated.barred() * 100,
                work.receipt().cost().plus(work.fees()),
                work.receipt().hours());
    }

    private List<Candidate> candidates(BeginResearch command) {
        Caster researcher = Caster.ALL.get(campaign, command.caster());
        Spell spell = Rulebook.spell(campaign, command.spell());
        Hours time = work(command).receipt().hours();
        return Caster.living(campaign)
                .filter(other -> !other.equals(researcher) && Assistance.sharesList(researcher, other, spell))
                .flatMap(other ->
                        Arrays.stream(AssistanceMode.values()).map(mode -> new Assistant(other.id(), mode, null)))
                .map(asked -> {
                    BookedAssistant assistant = game.ask(
                            campaign,
                            overriding,
                            decision -> Assistance.engage(decision, researcher, spell, time, asked));
                    Optional<String> busy = game.decideAlone(
                                    campaign,
                                    decision -> Assistance.requireAvailable(decision, asked.caster(), asked.mode()))
                            .objection()
                            .map(Refusal::detail);
                    return new Candidate(
                            asked.caster(),
                            asked.mode(),
                            assistant.bonus(),
                            assistant.charge(),
                            busy.isEmpty(),
                            busy.orElse(null));
                })
                .toList();
    }

    /** The first spell is researched at the same pace, unassisted. If that ends barred, the direct road is still there. */
    private List<Detour> detours(BeginResearch command) {
        Spell wanted = Rulebook.spell(campaign, command.spell());
        int bestSimilar = Lists.orNone(command.similarTo()).stream()
                .mapToInt(id -> Rulebook.spell(campaign, id).order().value())
                .max()
                .orElse(0);
        Outlook direct = outlook(command);
        if (direct.perSuccess() == null) {
            // A bar is not lifted by any other spell.
            return List.of();
        }
        return Rulebook.of(campaign).spells().stream()
                .filter(spell -> wanted.family() != null && wanted.family().equals(spell.family()))
                .filter(spell ->
                        spell.order().value() > bestSimilar && spell.order().compareTo(wanted.order()) < 0)
                .map(spell -> new BeginResearch(
                        null, command.caster(), spell.spell(), command.similarTo(), null, command.pace(), null))
                .filter(first -> game.decideAlone(campaign, decision -> ResearchTerms.of(decision, first))
                        .objection()
                        .isEmpty())
                .map(first -> detour(command, first, direct))
                .toList();
    }

    private Detour detour(BeginResearch command, BeginResearch first, Outlook direct) {
        Outlook outward = outlook(first);
        var knowing = new Planner(
                game,
                campaign.evolve(List.of(new SpellLearned(command.caster(), first.spell(), Learning.RESEARCH))),
                overriding);
        Outlook onward = knowing.outlook(new BeginResearch(
                null,
                command.caster(),
                command.spell(),
                List.of(first.spell()),
                command.book(),
                command.pace(),
                command.assistants()));
        double missed = outward.barredChance() / 100;
        ToDoubleFunction<ToDoubleFunction<Outlook>> then =
                figure -> (1 - missed) * figure.applyAsDouble(onward) + missed * figure.applyAsDouble(direct);
        var both = new Outlook(
                outward.attempts() + then.applyAsDouble(Outlook::attempts),
                outward.money() + then.applyAsDouble(Outlook::money),
                outward.days() + then.applyAsDouble(Outlook::days),
                then.applyAsDouble(Outlook::barredChance));
        return new Detour(
                first.spell(),
                both,
                both.money() * (100 - direct.barredChance()) < direct.money() * (100 - both.barredChance()));
    }
}
