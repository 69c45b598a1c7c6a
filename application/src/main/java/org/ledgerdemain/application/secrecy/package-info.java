/** The one judge of what a player or a viewer may see. */
@NullMarked
package org.ledgerdemain.application.secrecy;

import org.jspecify.annotations.NullMarked;
