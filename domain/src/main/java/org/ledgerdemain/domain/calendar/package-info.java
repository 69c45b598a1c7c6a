/** The world's own calendar. It only names the days: the clock and every rule count them from 1. */
@NullMarked
package org.ledgerdemain.domain.calendar;

import org.jspecify.annotations.NullMarked;
