/** What differs between two points of a campaign. Each part of the game compares its own things. */
@NullMarked
package org.ledgerdemain.projections.changes;

import org.jspecify.annotations.NullMarked;
