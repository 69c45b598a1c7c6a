package org.ledgerdemain.domain.money;

import org.ledgerdemain.domain.casters.CasterId;

/** C3: what a caster would have to borrow for a refused command to go through. */
public record Shortfall(CasterId caster, Coins amount) {}
