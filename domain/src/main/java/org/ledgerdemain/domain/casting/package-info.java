/** What every magic system has of casting: known spells, and slots that return at dawn. */
@NullMarked
package org.ledgerdemain.domain.casting;

import org.jspecify.annotations.NullMarked;
