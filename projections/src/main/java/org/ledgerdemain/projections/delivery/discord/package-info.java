/** The table's story in a Discord channel, as the players see it. */
@NullMarked
package org.ledgerdemain.projections.delivery.discord;

import org.jspecify.annotations.NullMarked;
