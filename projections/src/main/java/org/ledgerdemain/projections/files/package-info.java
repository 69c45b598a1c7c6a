/** Files in and out: the desk that imports go through, CSV tables and the hledger journal. */
@NullMarked
package org.ledgerdemain.projections.files;

import org.jspecify.annotations.NullMarked;
