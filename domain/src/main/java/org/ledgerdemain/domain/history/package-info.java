/** Entries, the two timelines, and the corrections that mend one without touching the other. */
@NullMarked
package org.ledgerdemain.domain.history;

import org.jspecify.annotations.NullMarked;
