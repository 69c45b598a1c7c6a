package org.ledgerdemain.projections.books;

import java.util.stream.Stream;
import org.ledgerdemain.projections.Reading;
import org.ledgerdemain.projections.View;

/**
 * Purses, debts and downtime as an hledger journal. It reads only the timeline, which never changes, so it is written as it is asked for.
 *
 * @param unicode keeps letters outside ASCII, which hledger reads only under a UTF-8 locale
 */
public record HledgerJournal(boolean unicode) implements View<Stream<String>> {
    @Override
    public Stream<String> read(Reading reading) {
        var books = new Bookkeeper(reading, unicode);
        Stream<String> body = Stream.concat(
                Stream.of(books.open()), reading.vantage().beatsFrom(1).map(books::post));
        return Stream.concat(body, Stream.of(books).map(Bookkeeper::close));
    }
}
