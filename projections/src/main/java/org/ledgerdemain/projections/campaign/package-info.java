/** The campaign at a glance, its rulebook and its calendar. */
@NullMarked
package org.ledgerdemain.projections.campaign;

import org.jspecify.annotations.NullMarked;
