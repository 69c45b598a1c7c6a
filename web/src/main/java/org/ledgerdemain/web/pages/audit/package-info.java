/** The journal, replay, corrections and the auditor's report. */
@NullMarked
package org.ledgerdemain.web.pages.audit;

import org.jspecify.annotations.NullMarked;
