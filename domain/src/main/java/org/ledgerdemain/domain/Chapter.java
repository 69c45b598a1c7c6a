package org.ledgerdemain.domain;

/** A package of the game. It enters its commands, its events and what follows from other events in the catalog. */
@FunctionalInterface
public interface Chapter {

    void enterIn(Catalog catalog);
}
