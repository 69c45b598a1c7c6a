/** The database, and Axon's event store in it. */
@NullMarked
package org.ledgerdemain.application.store;

import org.jspecify.annotations.NullMarked;
