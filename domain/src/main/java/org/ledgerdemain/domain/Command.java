package org.ledgerdemain.domain;

/** Something asked of the ledger. Each one is a record that carries its {@link Named name}. */
public interface Command {}
