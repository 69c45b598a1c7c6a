/** Signing in, and choosing or making a campaign. */
@NullMarked
package org.ledgerdemain.web.pages.home;

import org.jspecify.annotations.NullMarked;
