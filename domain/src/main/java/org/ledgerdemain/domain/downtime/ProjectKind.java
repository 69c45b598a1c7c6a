package org.ledgerdemain.domain.downtime;

/** What a project is. A magic system may bring kinds of its own. */
public record ProjectKind(String name, boolean needsRoll) {}
