/** The HTTP API. A route reads the request, asks one view or sends one command, and holds no rule of the game. */
@NullMarked
package org.ledgerdemain.web.api;

import org.jspecify.annotations.NullMarked;
