package org.ledgerdemain.projections.secrecy;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.ledgerdemain.application.json.Mentions;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Chronicle;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.scrolls.ScrollId;
import org.ledgerdemain.domain.secrecy.Revelations;

/**
 * Who is looking. What has been revealed by today is open to them at every earlier moment too.
 *
 * @param revealed as of today, whichever moment is looked at
 */
public record Audience(Author reader, Revelations revealed) {
    public static Audience of(Author reader, Timeline timeline) {
        Revelations revealed = Revelations.in(timeline.today());
        return new Audience(reader, reader.isGm() ? revealed : withCorrected(revealed, timeline.chronicle()));
    }

    /** To reveal a secret correction is to reveal what it put in the place of entries that were open. */
    private static Revelations withCorrected(Revelations revealed, Chronicle chronicle) {
        List<Integer> corrected = revealed.entries().stream()
                .filter(chronicle::has)
                .flatMap(number -> chronicle.entry(number).correction().stream())
                .flatMap(correction -> correction.amendments().stream())
                .map(HistoryCorrected.Amendment::entry)
                .filter(number -> chronicle.recordedSteps(number).stream()
                                .noneMatch(step -> step.command().secret())
                        && chronicle.correctionsOf(number).stream()
                                .allMatch(by ->
                                        revealed.entries().contains(by) || !putsSecretIn(chronicle.entry(by), number)))
                .toList();
        return new Revelations(revealed.entries().plusAll(corrected), revealed.casters());
    }

    private static boolean putsSecretIn(Entry correction, int entry) {
        return correction.correction().stream()
                .flatMap(event -> event.amendments().stream())
                .filter(amendment -> amendment.entry() == entry && !amendment.knockOn())
                .flatMap(amendment -> amendment.asserted().stream())
                .anyMatch(step -> step.command().secret());
    }

    /** Whether the beat, which has a step, is no secret to the reader. */
    public boolean isTold(Beat beat) {
        return passes(Guard.of(beat.entry(), requireNonNull(beat.step()).command()));
    }

    public boolean passes(Guard guard) {
        boolean told =
                reader.id().equals(guard.author()) || revealed.entries().containsAll(Lists.orNone(guard.entries()));
        return reader.isGm()
                || (told
                        && Lists.orNone(guard.npcs()).stream()
                                .allMatch(npc -> revealed.casters().contains(npc)
                                        || reader.casters().contains(npc)));
    }

    public boolean sees(Campaign campaign, CasterId caster) {
        return Caster.ALL.has(campaign, caster) && passes(Guard.ofNpcsAmong(List.of(caster), campaign));
    }

    /** A debt, a project or a scroll is seen along with any caster whom it concerns. */
    public boolean sees(Campaign campaign, Id thing) {
        return thing.existsIn(campaign)
                && (reader.isGm()
                        || thing.concerns(campaign).anyMatch(caster -> sees(campaign, caster))
                        || (!(thing instanceof ScrollId)
                                && thing.concerns(campaign).findAny().isEmpty()));
    }

    /** To a player's command, what is hidden does not exist, and the refusal reads just as if it did not. */
    public void requireNothingHiddenIn(Command command, Campaign campaign) {
        // What does not exist is refused here too, or the order of the refusals would tell the two apart.

        Id made = command instanceof MakingCommand making ? making.madeId() : null;
        Mentions.all(command)
                .filter(id -> !reader.isGm() && !id.equals(made))
                .filter(id -> !id.existsIn(campaign)
                        || (id.concerns(campaign).findAny().isPresent() && !sees(campaign, id)))
                .findFirst()
                .ifPresent(hidden -> {
                    throw Refusal.unknown(hidden).raise();
                });
    }
}
