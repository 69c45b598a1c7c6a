/** The routes that take files in and give them back. */
@NullMarked
package org.ledgerdemain.web.files;

import org.jspecify.annotations.NullMarked;
