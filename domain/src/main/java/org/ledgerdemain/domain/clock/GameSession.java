package org.ledgerdemain.domain.clock;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Part;
import org.pcollections.PSortedMap;
import org.pcollections.PVector;
import org.pcollections.TreePMap;
import org.pcollections.TreePVector;

/** C2: one evening at the table. Its number never changes, whatever is corrected around it. */
public record GameSession(
        int number,
        @Nullable String title,
        GameTime opened,
        @Nullable GameTime closed) {

    private static final Part<PVector<GameSession>> ALL = new Part<>("sessions", TreePVector.empty());

    /** For each number, its index among all. A correction can put a high number early. */
    private static final Part<PSortedMap<Integer, Integer>> INDEXES = new Part<>("session indexes", TreePMap.empty());

    /** In the order in which they were played. */
    public static List<GameSession> all(Campaign campaign) {
        return ALL.in(campaign);
    }

    public static Optional<GameSession> find(Campaign campaign, int number) {
        return Optional.ofNullable(INDEXES.in(campaign).get(number)).map(all(campaign)::get);
    }

    /** 1 for the first that was played. */
    public int placeIn(Campaign campaign) {
        return requireNonNull(INDEXES.in(campaign).get(number)) + 1;
    }

    public static Optional<GameSession> open(Campaign campaign) {
        List<GameSession> all = all(campaign);
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(all.get(all.size() - 1)).filter(last -> last.closed == null);
    }

    /** C2: the number of the game session that a command between these two states belongs to. */
    public static @Nullable Integer during(Campaign before, Campaign after) {
        return open(after).or(() -> open(before)).map(GameSession::number).orElse(null);
    }

    public static int nextNumber(Campaign campaign) {
        return all(campaign).isEmpty() ? 1 : INDEXES.in(campaign).lastKey() + 1;
    }

    static Campaign opening(Campaign campaign, int number, @Nullable String title) {
        Campaign indexed = INDEXES.update(
                campaign, indexes -> indexes.plus(number, all(campaign).size()));
        return ALL.update(indexed, all -> all.plus(new GameSession(number, title, GameTime.now(campaign), null)));
    }

    static Campaign closing(Campaign campaign) {
        GameSession last = open(campaign).orElseThrow();
        return ALL.update(
                campaign,
                all -> all.with(
                        all.size() - 1, new GameSession(last.number, last.title, last.opened, GameTime.now(campaign))));
    }
}
