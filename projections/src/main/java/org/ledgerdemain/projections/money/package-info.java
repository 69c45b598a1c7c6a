/** Who owes whom. */
@NullMarked
package org.ledgerdemain.projections.money;

import org.jspecify.annotations.NullMarked;
