package org.ledgerdemain.application.exports;

import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;

/** The first thing that is wrong with an export, or with a stored chain. */
public final class BadEntry extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final RefusalType BAD_EXPORT =
            RefusalType.of(RefusalType.Kind.MALFORMED, "bad-export", "The export does not verify");

    private final int entry;

    /** Entry 0 is the header. */
    BadEntry(int entry, String problem) {
        super(entry == 0 ? "The file " + problem + "." : "Entry " + entry + " " + problem + ".");
        this.entry = entry;
    }

    public int entry() {
        return entry;
    }

    RefusedException atLine(int line) {
        return BAD_EXPORT
                .because(
                        "{} See line {}. Nothing was imported; export the campaign again.",
                        String.valueOf(getMessage()),
                        String.valueOf(line))
                .raise();
    }
}
