/** What a player may not do alone, and asks of the GM. */
@NullMarked
package org.ledgerdemain.application.proposals;

import org.jspecify.annotations.NullMarked;
