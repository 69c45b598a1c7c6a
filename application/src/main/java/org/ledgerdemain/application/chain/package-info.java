/** The stored form of an entry, and the hashes that chain one to the next. */
@NullMarked
package org.ledgerdemain.application.chain;

import org.jspecify.annotations.NullMarked;
