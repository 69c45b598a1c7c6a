/** Money and downtime as an hledger journal. */
@NullMarked
package org.ledgerdemain.projections.hledger;

import org.jspecify.annotations.NullMarked;
