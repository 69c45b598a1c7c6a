package org.ledgerdemain.domain;

/** An enum whose constants are written in a way that no Java name can be, such as {@code 1/4}. */
public interface Spelled {

    String spelling();
}
