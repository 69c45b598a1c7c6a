package org.ledgerdemain.web.access;

import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.domain.history.Role;

/** The keys that a route can ask for. Which commands a player may send is the game's to say. */
public enum AccessLevel {
    NO_KEY,
    /** Any key that opens the campaign in the URL or, with none there, any key at all. */
    VIEWER,
    PLAYER,
    GM,
    OWNER;

    boolean admits(Bearer bearer) {
        return switch (this) {
            case NO_KEY, VIEWER -> true;
            case PLAYER -> bearer.author().role() != Role.VIEWER;
            case GM -> bearer.author().isGm();
            case OWNER -> bearer.isOwner();
        };
    }

    String holder() {
        return this == OWNER ? "the owner" : this == GM ? "a GM" : "a player or a GM";
    }
}
