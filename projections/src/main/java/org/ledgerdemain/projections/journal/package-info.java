/** The journal, and the history of each figure. */
@NullMarked
package org.ledgerdemain.projections.journal;

import org.jspecify.annotations.NullMarked;
