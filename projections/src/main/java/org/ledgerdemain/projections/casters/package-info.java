/** Sheets, spells and the campaign at a glance. */
@NullMarked
package org.ledgerdemain.projections.casters;

import org.jspecify.annotations.NullMarked;
