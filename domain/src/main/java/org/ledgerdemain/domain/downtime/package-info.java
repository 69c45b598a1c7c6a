/** Projects that take game time, who is booked by them (C5), other work (C20) and queues (C21). */
@NullMarked
package org.ledgerdemain.domain.downtime;

import org.jspecify.annotations.NullMarked;
