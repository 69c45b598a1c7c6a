/** Answers whatever a route throws, with a problem or a page. */
@NullMarked
package org.ledgerdemain.web.errors;

import org.jspecify.annotations.NullMarked;
