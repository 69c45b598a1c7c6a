package org.ledgerdemain.application.administration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of checking a campaign in the service's own store.
 *
 * @param head the chain hash of the newest entry
 * @param firstBadEntry where the chain breaks, and {@code problem} how
 * @param doubts the entries whose events today's rules do not bear out
 * @param faultyRows how many rows of the read models differ from a fresh replay; a rebuild mends them
 * @param sealedEntry the entry that the given seal closes
 */
public record StoreCheck(
        boolean sound,
        int entries,
        String head,
        @Nullable Integer firstBadEntry,
        @Nullable String problem,
        List<Integer> doubts,
        long faultyRows,
        @Nullable Integer sealedEntry) {}
