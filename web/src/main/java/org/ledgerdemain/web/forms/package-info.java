/** A form for any command, made from its record. What is typed becomes the same JSON that the API takes. */
@NullMarked
package org.ledgerdemain.web.forms;

import org.jspecify.annotations.NullMarked;
