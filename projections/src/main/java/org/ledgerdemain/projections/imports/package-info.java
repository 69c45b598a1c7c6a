/** The report of an import. */
@NullMarked
package org.ledgerdemain.projections.imports;

import org.jspecify.annotations.NullMarked;
