package org.ledgerdemain.domain.downtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.money.Coins;

/**
 * What a project sets out to do, and on which terms.
 *
 * @param subject the spell or scroll that is worked on or, where there is none, the worker
 * @param title C20: what the table calls work that has no subject
 */
public record Work(
        ProjectKind kind,
        Id subject,
        Receipt receipt,
        List<BookedAssistant> assistants,
        @Nullable String title) implements Worded {
    public Work(ProjectKind kind, Id subject, Receipt receipt, List<BookedAssistant> assistants) {
        this(kind, subject, receipt, assistants, null);
    }

    static String quoted(String title) {
        return "“" + title + "”";
    }

    public Work with(Term rollTerm) {
        return new Work(
                kind,
                subject,
                new Receipt(receipt.price(), receipt.time(), Lists.plus(receipt.roll(), rollTerm)),
                assistants,
                title);
    }

    public Coins fees() {
        return assistants.stream().map(BookedAssistant::charge).reduce(Coins.NONE, Coins::plus);
    }

    @Override
    public String inWords(Campaign campaign) {
        return title != null
                ? quoted(title)
                : Phrase.of(campaign, "{} {}", (kind.name() + " " + kind.link()).strip(), subject);
    }
}
