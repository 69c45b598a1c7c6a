/** The read models: rows that are folded from the timeline, and kept in SQL for today. */
@NullMarked
package org.ledgerdemain.projections.rows;

import org.jspecify.annotations.NullMarked;
