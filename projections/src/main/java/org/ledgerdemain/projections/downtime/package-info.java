/** Projects, what comes due, and the research planner. */
@NullMarked
package org.ledgerdemain.projections.downtime;

import org.jspecify.annotations.NullMarked;
