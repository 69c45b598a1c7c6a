/** How commands and events are spelled: on the wire, and in storage with their revisions. */
@NullMarked
package org.ledgerdemain.application.json;

import org.jspecify.annotations.NullMarked;
