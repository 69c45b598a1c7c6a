/** What a route is handed: the request's parts, read and checked. */
@NullMarked
package org.ledgerdemain.web.requests;

import org.jspecify.annotations.NullMarked;
