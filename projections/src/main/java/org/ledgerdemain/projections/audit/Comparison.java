package org.ledgerdemain.projections.audit;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;

/** Two points of a campaign side by side: how far the clock moved, and a recap for each caster. */
public record Comparison(GameTime from, GameTime to, long hours, List<Recap> casters) {
    /** One caster before and after. One who was not in the campaign at a point has no standing there. */
    public record Recap(
            CasterId caster,
            String name,
            @Nullable Standing before,
            @Nullable Standing after,
            Difference difference) {}

    /** From a point on either timeline to the reading's own. */
    public static View<Comparison> since(Moment moment, History history) {
        return reading -> of(reading, reading.at(moment, history).campaign(), reading.campaign());
    }

    public static Comparison of(Reading reading, Campaign before, Campaign after) {
        Map<CasterId, Standing> earlier = Standing.allIn(before);
        Map<CasterId, Standing> later = Standing.allIn(after);
        List<Recap> recaps = Stream.concat(seen(reading, after), seen(reading, before))
                .distinct()
                .map(caster -> {
                    Difference difference = Difference.of(
                            reading.game(),
                            caster,
                            before,
                            after,
                            earlier.getOrDefault(caster, Standing.NOBODY),
                            later.getOrDefault(caster, Standing.NOBODY));
                    return new Recap(caster, difference.name(), earlier.get(caster), later.get(caster), difference);
                })
                .toList();
        GameTime from = GameTime.now(before);
        GameTime to = GameTime.now(after);
        return new Comparison(
                from,
                to,
                from.isAfter(to) ? -to.until(from).value() : from.until(to).value(),
                recaps);
    }

    /** Only those for whom something changed. */
    List<Difference> changes() {
        return casters.stream()
                .map(Recap::difference)
                .filter(difference -> !difference.words().isEmpty())
                .toList();
    }

    private static Stream<CasterId> seen(Reading reading, Campaign campaign) {
        return Caster.ALL.all(campaign).stream()
                .map(Caster::id)
                .filter(caster -> reading.audience().sees(campaign, caster));
    }
}
