package org.ledgerdemain.projections.downtime;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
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

    /** Every term keeps its value, so that the sums hold. One that comes from a hidden thing no longer names it. */
    static Receipt asSeen(SeenCampaign seen, Receipt receipt) {
        UnaryOperator<List<Term>> told = terms -> terms.stream()
                .map(term -> Wording.subjectOf(seen.campaign(), term)
                                .map(seen::knowsOf)
                                .orElse(true)
                        ? term
                        : Term.of(term.rule(), term.what(), term.value()))
                .toList();
        return new Receipt(told.apply(receipt.price()), told.apply(receipt.time()), told.apply(receipt.roll()));
    }

    private static List<ReceiptLine> lines(Campaign campaign, List<Term> terms) {
        return terms.stream()
                .map(term -> new ReceiptLine(
                        term.rule(), term.what(), term.value(), term.of(), Wording.term(campaign, term)))
                .toList();
    }
}
