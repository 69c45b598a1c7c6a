/** What every part of the game is built from: commands, events, state, decisions and refusals. */
@NullMarked
package org.ledgerdemain.domain;

import org.jspecify.annotations.NullMarked;
