/** A campaign's spells, tables, prices and options, and house rules that change them (C10). */
@NullMarked
package org.ledgerdemain.domain.rulebook;

import org.jspecify.annotations.NullMarked;
