/** How much of the heap campaigns take, and may take. */
@NullMarked
package org.ledgerdemain.application.memory;

import org.jspecify.annotations.NullMarked;
