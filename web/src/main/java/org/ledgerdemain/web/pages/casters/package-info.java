/** A caster's sheet, debts and belongings. */
@NullMarked
package org.ledgerdemain.web.pages.casters;

import org.jspecify.annotations.NullMarked;
