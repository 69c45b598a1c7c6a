/** Classic Vancian magic: spells are memorized copy by copy, and each copy is cast once (V1 to V11). */
@NullMarked
package org.ledgerdemain.domain.vancian;

import org.jspecify.annotations.NullMarked;
