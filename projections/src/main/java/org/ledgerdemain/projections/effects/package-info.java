/** What is running: spells, torches and potions. */
@NullMarked
package org.ledgerdemain.projections.effects;

import org.jspecify.annotations.NullMarked;
