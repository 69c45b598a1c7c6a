/** Seeded random play of either magic system, and what must hold throughout it. */
@NullMarked
package org.ledgerdemain.domain.play;

import org.jspecify.annotations.NullMarked;
