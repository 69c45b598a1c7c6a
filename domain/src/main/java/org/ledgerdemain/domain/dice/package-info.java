/** Dice (C6). The domain never rolls: a roll reaches it inside a command. */
@NullMarked
package org.ledgerdemain.domain.dice;

import org.jspecify.annotations.NullMarked;
