/** Purses (C3) and debts (C4). */
@NullMarked
package org.ledgerdemain.domain.money;

import org.jspecify.annotations.NullMarked;
