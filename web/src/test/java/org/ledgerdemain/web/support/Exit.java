package org.ledgerdemain.web.support;

/** How a program ended, and what it printed. */
public record Exit(int code, String out, String err) {}
