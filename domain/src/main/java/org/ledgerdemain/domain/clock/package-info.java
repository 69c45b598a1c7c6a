/** Game time (C1), game sessions (C2), notes (C22), and what comes due. */
@NullMarked
package org.ledgerdemain.domain.clock;

import org.jspecify.annotations.NullMarked;
