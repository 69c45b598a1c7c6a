/** What a program implements to hear of every entry, to answer with commands, or to keep a view of its own. It needs this module and nothing else. */
@NullMarked
package org.ledgerdemain.domain.subscribers;

import org.jspecify.annotations.NullMarked;
