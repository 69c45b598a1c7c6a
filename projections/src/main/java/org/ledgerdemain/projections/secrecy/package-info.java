/** The campaign and its sentences, as one audience sees them. */
@NullMarked
package org.ledgerdemain.projections.secrecy;

import org.jspecify.annotations.NullMarked;
