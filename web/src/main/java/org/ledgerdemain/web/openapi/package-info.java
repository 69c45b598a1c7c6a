/** The OpenAPI document, which is made from the routes and records themselves, and the page that shows it. */
@NullMarked
package org.ledgerdemain.web.openapi;

import org.jspecify.annotations.NullMarked;
