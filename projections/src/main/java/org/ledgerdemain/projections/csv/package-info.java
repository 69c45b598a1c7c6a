/** A campaign's tables as CSV. */
@NullMarked
package org.ledgerdemain.projections.csv;

import org.jspecify.annotations.NullMarked;
