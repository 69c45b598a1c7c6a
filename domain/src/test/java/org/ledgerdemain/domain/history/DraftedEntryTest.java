package org.ledgerdemain.domain.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.secrecy.Secrets;
import org.ledgerdemain.domain.secrecy.Source;

/** A timeline keeps the fold of its last draft, which must serve no other entry. */
class DraftedEntryTest extends AtTheTable {
    private final Timeline timeline = table.timeline();

    @Test
    void anotherStepIsFoldedByItself() {
        timeline.draft(receiving(5), Table.GM, Instant.EPOCH);

        assertThat(Purse.of(timeline.plus(entry(3, Table.GM, receiving(7))).today(), ILSA))
                .isEqualTo(new Coins(1_007));
    }

    @Test
    void whatFollowsTheDraftedEntryIsFoldedToo() {
        Entry drafted = timeline.draft(receiving(5), Table.GM, Instant.EPOCH);

        assertThat(Purse.of(
                        timeline.plus(List.of(drafted, entry(4, Table.GM, receiving(7))))
                                .today(),
                        ILSA))
                .isEqualTo(new Coins(1_012));
    }

    @Test
    void aSecretIsThatOfTheAuthorWhoRecordsIt() {
        Step secret = secretly(new AddContact(GUILD, "The Guild"));
        timeline.draft(secret, Table.GM, Instant.EPOCH);

        assertThat(keeperOf(GUILD, entry(3, new Author("other", "Another", Role.GM, List.of()), secret)))
                .isEqualTo("other");
    }

    @Test
    void theApprovalOfASecretProposalIsItsPlayersSecret() {
        var approver = new Author("gm", "GM", Role.GM, List.of(), null, "ann");

        assertThat(keeperOf(GUILD, entry(3, approver, secretly(new AddContact(GUILD, "The Guild")))))
                .isEqualTo("ann");
    }

    private Step secretly(AddContact command) {
        return table.fork().when(Table.GM, Instruction.of(command).inSecret()).thenAccepted();
    }

    private String keeperOf(PartyId made, Entry entry) {
        List<Source> secrets = Secrets.in(timeline.plus(entry).today())
                .originOf(made)
                .orElseThrow()
                .made()
                .secrets();
        return secrets.get(0).author();
    }

    private static Entry entry(int number, Author by, Step step) {
        return new Entry(number, Instant.EPOCH, by, null, GameTime.START, step, "");
    }
}
