/** Takes each campaign's entries to those who listen: in order, at least once, and only once they are on disk. */
@NullMarked
package org.ledgerdemain.projections.delivery;

import org.jspecify.annotations.NullMarked;
