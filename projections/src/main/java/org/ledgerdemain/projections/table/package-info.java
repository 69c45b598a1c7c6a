/** What each caster can do now, asked of the rules. The card and the API both draw from it. */
@NullMarked
package org.ledgerdemain.projections.table;

import org.jspecify.annotations.NullMarked;
