/** All that Goblins &amp; Greatswords adds to the views. */
@NullMarked
package org.ledgerdemain.projections.goblins;

import org.jspecify.annotations.NullMarked;
