package org.ledgerdemain.domain;

/** A value that reads differently at the table than in storage: an id as its name, money with its coin. */
public interface Worded {

    String inWords(Campaign campaign);
}
