/** What a magic system offers in a form's pickers. */
@NullMarked
package org.ledgerdemain.projections.choices;

import org.jspecify.annotations.NullMarked;
