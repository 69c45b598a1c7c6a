/** Webhooks: a CloudEvent for each event, signed as Standard Webhooks says. */
@NullMarked
package org.ledgerdemain.projections.delivery.webhooks;

import org.jspecify.annotations.NullMarked;
