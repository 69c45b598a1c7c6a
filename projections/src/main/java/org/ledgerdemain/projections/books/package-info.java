/** A campaign for other programs to read: its tables as CSV, and its money and downtime as an hledger journal. */
@NullMarked
package org.ledgerdemain.projections.books;

import org.jspecify.annotations.NullMarked;
