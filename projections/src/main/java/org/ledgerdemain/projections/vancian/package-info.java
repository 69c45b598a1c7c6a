/** All that Vancian magic adds to the views. */
@NullMarked
package org.ledgerdemain.projections.vancian;

import org.jspecify.annotations.NullMarked;
