/** The rounds of a fight, and spells that are disrupted in one (C18). */
@NullMarked
package org.ledgerdemain.domain.fights;

import org.jspecify.annotations.NullMarked;
