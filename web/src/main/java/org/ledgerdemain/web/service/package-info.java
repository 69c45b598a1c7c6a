/** Puts the parts together, starts them, and stops them in order. */
@NullMarked
package org.ledgerdemain.web.service;

import org.jspecify.annotations.NullMarked;
