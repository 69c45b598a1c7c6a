/** The read models: rows that are folded from the timeline, and kept in SQL. */
@NullMarked
package org.ledgerdemain.projections.rows;

import org.jspecify.annotations.NullMarked;
