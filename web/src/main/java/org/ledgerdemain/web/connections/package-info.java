/** What is done on each connection, below Micronaut's routes and filters. */
@NullMarked
package org.ledgerdemain.web.connections;

import org.jspecify.annotations.NullMarked;
