/** What the operator's terminal is shown. */
@NullMarked
package org.ledgerdemain.web.terminal;

import org.jspecify.annotations.NullMarked;
