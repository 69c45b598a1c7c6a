/** Scrolls, and where they are. */
@NullMarked
package org.ledgerdemain.projections.scrolls;

import org.jspecify.annotations.NullMarked;
