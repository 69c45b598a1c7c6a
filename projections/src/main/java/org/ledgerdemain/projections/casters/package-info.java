/** Sheets and known spells. */
@NullMarked
package org.ledgerdemain.projections.casters;

import org.jspecify.annotations.NullMarked;
