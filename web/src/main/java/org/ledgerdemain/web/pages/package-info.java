/** What every page shares. Each area of the pages has a package below this one. */
@NullMarked
package org.ledgerdemain.web.pages;

import org.jspecify.annotations.NullMarked;
