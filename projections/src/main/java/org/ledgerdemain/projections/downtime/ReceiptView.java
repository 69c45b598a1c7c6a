package org.ledgerdemain.projections.downtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.projections.story.Wording;

/** Each term of a project's price, its time in hours and its roll, with its rule. Each list adds up to its total. */
public record ReceiptView(List<ReceiptLine> price, List<ReceiptLine> time, List<ReceiptLine> roll) {
    /** One term. {@code what} is a stable code, and {@code words} the same for people. */
    public record ReceiptLine(
            String rule, String what, long value, @Nullable String of, String words) {}

    public static ReceiptView of(Campaign campaign, Receipt receipt) {
        return new ReceiptView(
                lines(campaign, receipt.price()), lines(campaign, receipt.time()), lines(campaign, receipt.roll()));
    }

    private static List<ReceiptLine> lines(Campaign campaign, List<Term> terms) {
        return terms.stream()
                .map(term -> new ReceiptLine(
                        term.rule(), term.what(), term.value(), term.of(), Wording.term(campaign, term)))
                .toList();
    }
}
