/** The downtime chart and the research planner. */
@NullMarked
package org.ledgerdemain.web.pages.downtime;

import org.jspecify.annotations.NullMarked;
