/** Projects that take game time, and who is booked by them (C5). */
@NullMarked
package org.ledgerdemain.domain.downtime;

import org.jspecify.annotations.NullMarked;
