/** Magic items, as a reader sees them. */
@NullMarked
package org.ledgerdemain.projections.items;

import org.jspecify.annotations.NullMarked;
