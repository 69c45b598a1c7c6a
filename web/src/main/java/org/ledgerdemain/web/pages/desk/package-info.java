/** The GM's desk: a caster's page, research, downtime, debts, the rulebook and the keys. */
@NullMarked
package org.ledgerdemain.web.pages.desk;

import org.jspecify.annotations.NullMarked;
