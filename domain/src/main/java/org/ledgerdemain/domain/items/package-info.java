/** Wands, staffs, rods, potions, scrolls and other magic items (C19). */
@NullMarked
package org.ledgerdemain.domain.items;

import org.jspecify.annotations.NullMarked;
