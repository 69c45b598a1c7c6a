/** What only Goblins &amp; Greatswords has to show. */
@NullMarked
package org.ledgerdemain.projections.goblins;

import org.jspecify.annotations.NullMarked;
