package org.ledgerdemain.domain.history;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Named;

/**
 * The one event of an undo or a correction. Only the {@link Timeline} meets it; the state of the game never does.
 *
 * @param insertedAfter where this entry's own steps sit, if it is an insertion
 * @param reverses the entry that this one takes back whole, if it does
 */
@Named("HistoryCorrected")
public record HistoryCorrected(
        @Nullable Integer insertedAfter, @Nullable Integer reverses, List<Amendment> amendments) implements Event {
    /**
     * What one entry stands for from now on.
     *
     * @param knockOn whether the rules brought this about, and not the GM's own hand
     * @param asserted none, if the entry is struck
     */
    public record Amendment(int entry, boolean knockOn, List<Event> retracted, List<Step> asserted) {}

    List<Amendment> deliberate() {
        return amendments.stream().filter(amendment -> !amendment.knockOn()).toList();
    }
}
