/** The rulebook, keys, files and subscribers of a campaign. */
@NullMarked
package org.ledgerdemain.web.pages.settings;

import org.jspecify.annotations.NullMarked;
