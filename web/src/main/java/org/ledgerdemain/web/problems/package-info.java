/** Turns every no into an RFC 9457 problem. */
@NullMarked
package org.ledgerdemain.web.problems;

import org.jspecify.annotations.NullMarked;
