package org.ledgerdemain.domain.rulebook;

/** A ruling that a campaign can switch. */
public record RuleOption(String key, String rule, String meaning) {}
