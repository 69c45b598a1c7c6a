package org.ledgerdemain.application.store;

import java.util.function.Consumer;

/** The other processes that serve the same database. */
public interface Peers {
    /** Where the database lets in only one. */
    Peers NONE = new Peers() {
        @Override
        public void tell(String news) {}

        @Override
        public void listen(Consumer<String> onNews, Runnable onAnythingNew) {}

        @Override
        public boolean leads() {
            return true;
        }
    };

    void tell(String news);

    /** The second listener hears that news may have been missed, or that this process has come to lead. Both must only hand on. */
    void listen(Consumer<String> onNews, Runnable onAnythingNew);

    /** Whether this is the process that does what only one should. */
    boolean leads();
}
