package org.ledgerdemain.application.campaigns;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Decision;
import org.ledgerdemain.domain.Extended;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.GameEvent;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;

class FoldFailureTest {
    private static final AtomicBoolean BUGGY = new AtomicBoolean();

    @Named("Fumble")
    public record Fumble() implements GameCommand {
        @Override
        public void decide(Decision decision) {
            decision.emit(new Fumbled());
        }
    }

    @Named("Fumbled")
    public record Fumbled() implements GameEvent {
        @Override
        public Campaign applyTo(Campaign campaign) {
            return requireNonNull(BUGGY.get() ? null : campaign, "the bug");
        }
    }

    @Test
    void aBugInAFoldIsNotCalledDamage() {
        var games = new Games(List.of(new Extended(new GoblinsAndGreatswords(), UnaryOperator.identity(), catalog -> {
            catalog.addCommands(Fumble.class);
            catalog.addEvents(Fumbled.class);
        })));
        try (var office = new Office(Office.inMemory(), EntryTools.of(games))) {
            CampaignId id = office.withIlsa();
            office.send(id, "{type: Fumble}");
            BUGGY.set(true);

            assertThatThrownBy(() -> new Ledger(office.database, EntryTools.of(games))
                            .streams()
                            .get(id))
                    .isInstanceOf(NullPointerException.class)
                    .hasMessage("the bug");
        }
    }
}
