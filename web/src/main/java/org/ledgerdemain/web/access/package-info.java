/** Who is asking, and whether they may. */
@NullMarked
package org.ledgerdemain.web.access;

import org.jspecify.annotations.NullMarked;
