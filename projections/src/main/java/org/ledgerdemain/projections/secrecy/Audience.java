package org.ledgerdemain.projections.secrecy;

import java.util.List;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Author;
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
        return new Audience(reader, Revelations.in(timeline.today()));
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
        Mentions.all(command)
                .filter(id ->
                        id.existsIn(campaign) && id.concerns(campaign).findAny().isPresent() && !sees(campaign, id))
                .findFirst()
                .ifPresent(hidden -> {
                    throw Refusal.unknown(hidden).raise();
                });
    }
}
