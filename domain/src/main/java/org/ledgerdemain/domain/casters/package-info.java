/** Casters and contacts: who they are, their levels and scores, and whether they live (C7-C9, C13). */
@NullMarked
package org.ledgerdemain.domain.casters;

import org.jspecify.annotations.NullMarked;
