/** What the GM has revealed. Who may see what is judged when the ledger is read. */
@NullMarked
package org.ledgerdemain.domain.secrecy;

import org.jspecify.annotations.NullMarked;
