/** The routes by which a GM manages subscribers, the stream of entries, the catalogue of events, and the loading of plugins. */
@NullMarked
package org.ledgerdemain.web.subscribers;

import org.jspecify.annotations.NullMarked;
