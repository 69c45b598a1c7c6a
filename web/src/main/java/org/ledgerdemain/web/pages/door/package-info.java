/** Signing in, and choosing or making a campaign. */
@NullMarked
package org.ledgerdemain.web.pages.door;

import org.jspecify.annotations.NullMarked;
