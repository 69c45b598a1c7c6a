/** The things of a magic system's own that casters have, such as books or scrolls. */
@NullMarked
package org.ledgerdemain.projections.belongings;

import org.jspecify.annotations.NullMarked;
