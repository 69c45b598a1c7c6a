/** Study scrolls for Original D&amp;D: morning study, prepared spells, and scrolls as things (S1 to S14). */
@NullMarked
package org.ledgerdemain.domain.scrolls;

import org.jspecify.annotations.NullMarked;
