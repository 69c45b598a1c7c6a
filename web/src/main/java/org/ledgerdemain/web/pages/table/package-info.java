/** The table: what each caster can do now, and the forms that do it. */
@NullMarked
package org.ledgerdemain.web.pages.table;

import org.jspecify.annotations.NullMarked;
