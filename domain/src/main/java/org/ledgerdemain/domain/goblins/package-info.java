/** Goblins &amp; Greatswords: memorized spells, and research by d20 (G1 to G14). */
@NullMarked
package org.ledgerdemain.domain.goblins;

import org.jspecify.annotations.NullMarked;
