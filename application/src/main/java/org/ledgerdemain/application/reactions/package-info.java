/** The use case of a subscriber's answer to an entry. */
@NullMarked
package org.ledgerdemain.application.reactions;

import org.jspecify.annotations.NullMarked;
