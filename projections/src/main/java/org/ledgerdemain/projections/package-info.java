/** The read side: a query goes over Axon's query bus to its handler, which reads one snapshot of a campaign. */
@NullMarked
package org.ledgerdemain.projections;

import org.jspecify.annotations.NullMarked;
