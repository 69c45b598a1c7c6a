/** Finds what a magic system's own package adds to the views. */
@NullMarked
package org.ledgerdemain.projections.systems;

import org.jspecify.annotations.NullMarked;
