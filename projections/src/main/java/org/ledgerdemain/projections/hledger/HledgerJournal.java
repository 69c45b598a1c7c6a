package org.ledgerdemain.projections.hledger;

import java.util.stream.Stream;
import org.axonframework.queryhandling.QueryHandler;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** The books for hledger. */
public final class HledgerJournal implements QueryHandlers {
    /**
     * Purses, debts and downtime as an hledger journal. It reads only the timeline, which never changes, so it is written as it is asked for.
     *
     * @param unicode keeps letters outside ASCII, which hledger reads only under a UTF-8 locale
     */
    public record WriteHledgerJournal(boolean unicode) implements Query<Stream<String>> {}

    @QueryHandler
    Stream<String> handle(WriteHledgerJournal query, QueryContext context) {
        var books = new Bookkeeper(context, query.unicode());
        Stream<String> body = Stream.concat(
                Stream.of(books.open()), context.vantage().beatsFrom(1).map(books::post));
        return Stream.concat(body, Stream.of(books).map(Bookkeeper::close));
    }
}
