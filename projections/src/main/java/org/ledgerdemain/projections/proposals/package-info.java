/** Proposals, as their player and the GM read them. */
@NullMarked
package org.ledgerdemain.projections.proposals;

import org.jspecify.annotations.NullMarked;
