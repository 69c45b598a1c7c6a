package org.ledgerdemain.domain.goblins;

import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.casters.CasterCommand;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookLost;

/** G12: a book is lost, stolen or destroyed, and helps nobody until the GM gives it to someone. */
@Named("LoseBook")
public record LoseBook(BookId book) implements GoblinCommand {
    @Override
    public void decide(Decision decision) {
        decision.require(
                !decision.find(SpellBook.ALL, book).lost(),
                CasterCommand.ALREADY_SO,
                "{} is already lost. Give it to whoever finds it.",
                book);
        decision.emit(new BookLost(book));
    }
}
