/** The command line. */
@NullMarked
package org.ledgerdemain.web.cli;

import org.jspecify.annotations.NullMarked;
