package org.ledgerdemain.domain.calendar;

/**
 * A date in a {@link Calendar}.
 *
 * @param month its place among the months from 1, festivals included
 * @param day as it is written
 */
public record WorldDate(int year, int month, int day) {}
