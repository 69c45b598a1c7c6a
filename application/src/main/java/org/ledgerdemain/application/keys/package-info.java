/** The keys that open the service. They are kept as hashes, and never in an event or an export. */
@NullMarked
package org.ledgerdemain.application.keys;

import org.jspecify.annotations.NullMarked;
