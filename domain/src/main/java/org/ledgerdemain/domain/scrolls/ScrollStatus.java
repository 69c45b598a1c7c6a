package org.ledgerdemain.domain.scrolls;

import org.ledgerdemain.domain.custody.Fate;

/** S11: what has become of a scroll. */
public enum ScrollStatus {
    KEPT,
    STOLEN,
    LOST,
    DESTROYED,
    USED;

    Fate fate() {
        return Fate.valueOf(name());
    }
}
