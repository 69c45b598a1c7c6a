package org.ledgerdemain.domain.goblins;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Proposable;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.BookedAssistant.FeePayment;
import org.ledgerdemain.domain.downtime.Bookings;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.downtime.Work;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.research.Plan;
import org.ledgerdemain.domain.research.Research;
import org.ledgerdemain.domain.research.ResearchCommand;
import org.ledgerdemain.domain.research.ResearchEvent.ResearchBegun;
import org.ledgerdemain.domain.rulebook.SpellId;

/**
 * G6 to G13: pays for an attempt at a spell, and fixes its modifier.
 *
 * @param similarTo G8: the known spells that the GM rules similar
 * @param book G12: a scroll or book with the spell is at hand; a recorded book counts without this
 */
@Named("BeginResearch")
@Proposable
public record BeginResearch(
        @Nullable ProjectId research,
        CasterId caster,
        SpellId spell,
        @Nullable List<SpellId> similarTo,
        @Nullable Boolean book,
        @Nullable Pace pace,
        @Nullable List<Assistant> assistants)
        implements GoblinCommand, ResearchCommand {
    public BeginResearch {
        check(similarTo, assistants);
        if (Lists.orNone(assistants).stream()
                .anyMatch(assistant -> assistant.caster().equals(caster))) {
            throw new InvalidField("assistants", "must be casters other than the researcher");
        }
    }

    static void check(@Nullable List<SpellId> similarTo, @Nullable List<Assistant> assistants) {
        Check.size("similarTo", similarTo, 0, Limits.LIST_ITEMS);
        Check.size("assistants", assistants, 0, Limits.ASSISTANTS);
        Check.distinct(
                "assistants",
                Lists.orNone(assistants).stream().map(Assistant::caster).toList());
    }

    @Override
    public void decide(Decision decision) {
        ResearchBegun begun = arrange(decision);
        var work = new Work(Research.KIND, spell, begun.receipt(), begun.assistants());
        Purse.requireFunds(decision, caster, Assistance.dueAtStart(work), "the research");
        decision.emit(begun);
        Purse.payFor(decision, caster, begun.receipt().cost(), begun.project());
        begun.assistants().forEach(assistant -> Assistance.settleFee(decision, begun.project(), caster, assistant));
    }

    /** Everything but the money, which a caster who joins mid-campaign has paid already (C12). */
    ResearchBegun arrange(Decision decision) {
        ProjectId id = decision.claim(research);
        Caster.acting(decision, caster);
        Work work = ResearchTerms.of(decision, this);
        Assistance.requireUnbarred(decision, caster, spell, work.assistants());
        Bookings.requireFree(decision, caster);
        work.assistants()
                .forEach(assistant -> Assistance.requireAvailable(decision, assistant.caster(), assistant.mode()));
        Research.requireNoOpenAttempt(decision, caster, spell);
        return new ResearchBegun(id, caster, spell, work.receipt(), work.assistants());
    }

    @Override
    public Plan plan(Game game, Campaign campaign, boolean overriding) {
        return new Planner(game, campaign, overriding).plan(this);
    }

    /** Similar spells, a book, and a fee that is owed or waived are the GM's to rule on. */
    @Override
    public Set<CasterId> playedBy(Campaign campaign) {
        List<Assistant> asked = Lists.orNone(assistants);
        boolean favour = asked.stream()
                .anyMatch(it -> it.payment(campaign, caster) != FeePayment.PAID
                        && it.payment(campaign, caster) != it.usualPayment(campaign, caster));
        if (favour || Boolean.TRUE.equals(book) || !Lists.orNone(similarTo).isEmpty()) {
            return Set.of();
        }
        return Stream.concat(
                        Stream.of(caster),
                        asked.stream()
                                .filter(it -> it.mode() == AssistanceMode.FULL_TIME)
                                .map(Assistant::caster))
                .collect(toSet());
    }

    Pace chosenPace() {
        return requireNonNullElse(pace, Pace.NORMAL);
    }

    BeginResearch at(Pace other) {
        return new BeginResearch(research, caster, spell, similarTo, book, other, assistants);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Phrase.of(campaign, "research on {}", spell);
    }

    @Override
    public @Nullable Id madeId() {
        return research;
    }

    @Override
    public BeginResearch withId(String id) {
        return new BeginResearch(new ProjectId(id), caster, spell, similarTo, book, pace, assistants);
    }
}
