/** What the service does for the outbox in which a device keeps its taps, and for pages that open with no connection. */
@NullMarked
package org.ledgerdemain.web.pages.outbox;

import org.jspecify.annotations.NullMarked;
