/** The use case of sending commands. */
@NullMarked
package org.ledgerdemain.application.commands;

import org.jspecify.annotations.NullMarked;
