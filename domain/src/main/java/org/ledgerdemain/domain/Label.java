package org.ledgerdemain.domain;

import java.util.List;

/** Words that the campaign is told in, as they stood before an event changed them: a name, the coin, the calendar. */
@Internal
public interface Label {
    /** What the words are of. Two labels of the same thing have equal subjects. */
    Object subject();

    /** The campaign with these words back in their place. */
    Campaign restoreIn(Campaign campaign);

    /** The same for several of this label's own class, in turn. A kind whose labels are dear to restore does them together. */
    default Campaign restoreAll(List<Label> alike, Campaign campaign) {
        return alike.stream().reduce(campaign, (told, label) -> label.restoreIn(told), (first, last) -> last);
    }
}
