/** Measures the packaged service against baselines from the same run, and prints each result as a row of a table. */
@NullMarked
package org.ledgerdemain.benchmark;

import org.jspecify.annotations.NullMarked;
