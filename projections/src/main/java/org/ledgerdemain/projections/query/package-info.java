/** What every query shares: its context, the query bus and paging. */
@NullMarked
package org.ledgerdemain.projections.query;

import org.jspecify.annotations.NullMarked;
