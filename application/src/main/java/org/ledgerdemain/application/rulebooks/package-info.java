/** Rulebooks as YAML files: those that ship, and those that a GM writes. */
@NullMarked
package org.ledgerdemain.application.rulebooks;

import org.jspecify.annotations.NullMarked;
