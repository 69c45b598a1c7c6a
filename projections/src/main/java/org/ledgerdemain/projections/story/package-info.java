/** Each event in the words of the table. */
@NullMarked
package org.ledgerdemain.projections.story;

import org.jspecify.annotations.NullMarked;
