/** One entry in words, as an audience sees it. */
@NullMarked
package org.ledgerdemain.projections.entries;

import org.jspecify.annotations.NullMarked;
