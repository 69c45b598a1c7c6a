/** Who owns and holds a thing, and how it changes hands. Scrolls, books and items share it (S11, C19). */
@NullMarked
package org.ledgerdemain.domain.custody;

import org.jspecify.annotations.NullMarked;
