/** Readers of the files that GMs already have. Each turns a file into one ordinary command, and records nothing. */
@NullMarked
package org.ledgerdemain.application.imports;

import org.jspecify.annotations.NullMarked;
