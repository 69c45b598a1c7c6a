/** The use cases that concern a whole campaign: start, import, verify, archive and delete. */
@NullMarked
package org.ledgerdemain.application.administration;

import org.jspecify.annotations.NullMarked;
