/** What a program implements to hear of every entry. It needs this module and nothing else. */
@NullMarked
package org.ledgerdemain.domain.subscribers;

import org.jspecify.annotations.NullMarked;
