package org.ledgerdemain.domain;

/** Words that the campaign is told in, as they stood before an event changed them: a name, the coin, the calendar. */
@Internal
public interface Label {
    /** What the words are of. Two labels of the same thing have equal subjects. */
    Object subject();

    /** The campaign with these words back in their place. */
    Campaign restoreIn(Campaign campaign);
}
