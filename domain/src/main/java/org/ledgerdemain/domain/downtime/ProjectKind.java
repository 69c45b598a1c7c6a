package org.ledgerdemain.domain.downtime;

/**
 * What a project is. A magic system may bring kinds of its own.
 *
 * @param link the word between its name and its subject, as in "research on Sleep". Empty for none
 */
public record ProjectKind(String name, boolean needsRoll, String link) {
    public ProjectKind(String name, boolean needsRoll) {
        this(name, needsRoll, needsRoll ? "on" : "");
    }
}
