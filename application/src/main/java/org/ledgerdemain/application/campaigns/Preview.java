package org.ledgerdemain.application.campaigns;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.history.Conflict;
import org.ledgerdemain.domain.history.Timeline;

/**
 * What an instruction would do, with no die rolled and nothing recorded.
 *
 * @param after the timeline with the entry that would be made, which has no hash; conflicts count as struck in it
 * @param needsRoll the sides of the die that the real command would roll
 */
public record Preview(
        Timeline before,
        Timeline after,
        List<Conflict> conflicts,
        @Nullable Integer needsRoll) {}
