/** What spell research is in every magic system: attempts, their outcomes, and plans for them. */
@NullMarked
package org.ledgerdemain.domain.research;

import org.jspecify.annotations.NullMarked;
