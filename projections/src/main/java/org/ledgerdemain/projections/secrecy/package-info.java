/** What players and viewers may not see. Every view, reply and export asks here. */
@NullMarked
package org.ledgerdemain.projections.secrecy;

import org.jspecify.annotations.NullMarked;
