/** The two played campaigns that the demo starts with. */
@NullMarked
package org.ledgerdemain.web.demo;

import org.jspecify.annotations.NullMarked;
