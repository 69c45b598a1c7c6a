/** Wakes those who listen for a change of a campaign, in this process or another. */
@NullMarked
package org.ledgerdemain.application.notifications;

import org.jspecify.annotations.NullMarked;
