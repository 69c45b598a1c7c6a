/** All that study scrolls adds to the views. */
@NullMarked
package org.ledgerdemain.projections.scrolls;

import org.jspecify.annotations.NullMarked;
