/** The read side: a query goes over Axon's query bus to a view, which reads rows at a vantage. */
@NullMarked
package org.ledgerdemain.projections;

import org.jspecify.annotations.NullMarked;
