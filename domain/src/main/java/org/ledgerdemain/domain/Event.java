package org.ledgerdemain.domain;

/** Something that happened. Each one is a record that carries its {@link Named name}. */
public interface Event {}
