/** A whole campaign as JSON Lines: writing it, checking it, and taking it in. */
@NullMarked
package org.ledgerdemain.application.exports;

import org.jspecify.annotations.NullMarked;
