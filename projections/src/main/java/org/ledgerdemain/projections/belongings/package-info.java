/** The things that the party has: magic items, and a magic system's own, such as books or scrolls. */
@NullMarked
package org.ledgerdemain.projections.belongings;

import org.jspecify.annotations.NullMarked;
