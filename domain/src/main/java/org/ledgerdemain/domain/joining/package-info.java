/** Entering a caster as they stand, in a campaign that is already under way (C12). */
@NullMarked
package org.ledgerdemain.domain.joining;

import org.jspecify.annotations.NullMarked;
