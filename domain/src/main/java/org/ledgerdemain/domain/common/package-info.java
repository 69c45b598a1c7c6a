/** Gathers the rules that every magic system has. */
@NullMarked
package org.ledgerdemain.domain.common;

import org.jspecify.annotations.NullMarked;
