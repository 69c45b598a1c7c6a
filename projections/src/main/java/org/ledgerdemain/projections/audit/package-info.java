/** Game sessions replayed, differences, previews of corrections, and the auditor's report. */
@NullMarked
package org.ledgerdemain.projections.audit;

import org.jspecify.annotations.NullMarked;
