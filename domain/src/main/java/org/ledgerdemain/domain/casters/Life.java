package org.ledgerdemain.domain.casters;

/** C8: whether a caster is still in play. */
public enum Life {
    ALIVE,
    DEAD,
    RETIRED
}
