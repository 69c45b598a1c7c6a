/** What every way of listening shares: an entry as a reader sees it, the messages made of it, and the way out over HTTP. */
@NullMarked
package org.ledgerdemain.projections.delivery.channels;

import org.jspecify.annotations.NullMarked;
