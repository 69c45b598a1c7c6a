/** Plugins' own projections, kept equal to the corrected timeline. */
@NullMarked
package org.ledgerdemain.projections.custom;

import org.jspecify.annotations.NullMarked;
