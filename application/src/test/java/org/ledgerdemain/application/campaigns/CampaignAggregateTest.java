package org.ledgerdemain.application.campaigns;

import static org.axonframework.test.matchers.Matchers.exactSequenceOf;
import static org.axonframework.test.matchers.Matchers.payloadsMatching;
import static org.axonframework.test.matchers.Matchers.predicate;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.function.Predicate;
import org.axonframework.test.aggregate.AggregateTestFixture;
import org.hamcrest.Matcher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Undo;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.MoneyEvent.MoneySpent;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.rulebook.RulebookEvent.CampaignStarted;

class CampaignAggregateTest {
    private static final CampaignId ID = new CampaignId("vale");
    private static final CasterId ILSA = new CasterId("ilsa");
    private static final Instant EVENING = Instant.parse("2026-03-07T19:30:00Z");
    private static final CreateCampaign FOUNDING = new CreateCampaign(asGm(Office.starting("The Vale")));
    private static final Submission ADD_ILSA =
            asGm(new AddCaster(ILSA, "Ilsa", "mage", 1, null, null, null, null, null, new Coins(100), null));

    private final AggregateTestFixture<CampaignAggregate> fixture = new AggregateTestFixture<>(CampaignAggregate.class);

    @BeforeEach
    void furnish() {
        fixture.registerInjectableResource(
                new EntryTools(Office.GAMES, Office.JSON, Clock.fixed(EVENING, ZoneOffset.UTC), sides -> sides));
        // The aggregate folds lazily, so two equal ones may differ field by field.
        fixture.setReportIllegalStateChange(false);
    }

    @Test
    void foundingMakesEntryOneOnTheGenesisHash() {
        fixture.givenNoPriorActivity()
                .when(FOUNDING)
                .expectEventsMatching(payloadsMatching(exactSequenceOf(
                        event(new CampaignStarted(
                                "The Vale", Office.starting("The Vale").rulebook())),
                        closing(it ->
                                it.entry() == 1 && it.hash().equals(Hashes.of("0".repeat(64) + it.contentHash()))))));
    }

    @Test
    void anEntryIsTheEventsOfTheGameAndThenItsClose() {
        var spend = asGm(new SpendMoney(ILSA, new Coins(30)));

        fixture.givenCommands(FOUNDING, ADD_ILSA)
                .when(spend)
                .expectEventsMatching(payloadsMatching(exactSequenceOf(
                        event(new MoneySpent(ILSA, new Coins(30), null)),
                        closing(it -> it.entry() == 3
                                && it.by().equals(Table.GM)
                                && it.recordedAt().equals(EVENING)
                                && it.command().equals(spend.instruction())))));
    }

    @Test
    void aRefusalRecordsNothing() {
        fixture.givenCommands(FOUNDING, ADD_ILSA)
                .when(asGm(new SpendMoney(ILSA, new Coins(101))))
                .expectException(RefusedException.class)
                .expectNoEvents();
    }

    @Test
    void theStateIsRebuiltWithItsCorrections() {
        var spendAll = asGm(new SpendMoney(ILSA, new Coins(100)));

        fixture.givenCommands(FOUNDING, ADD_ILSA, spendAll, asGm(new Undo()))
                .when(spendAll)
                .expectSuccessfulHandlerExecution();
    }

    @Test
    void aCorrectionWithAnUnansweredConflictRecordsNothing() {
        fixture.givenCommands(FOUNDING, ADD_ILSA, asGm(new SpendMoney(ILSA, new Coins(100))))
                .when(asGm(new CorrectEntry(2, "She never came", null, null)))
                .expectException(ConflictsException.class)
                .expectNoEvents();
    }

    private static Submission asGm(Command command) {
        return Submission.of(ID, Table.GM, Instruction.of(command));
    }

    private static Matcher<Object> event(Event expected) {
        return predicate(expected::equals);
    }

    private static Matcher<Object> closing(Predicate<EntryRecorded> expected) {
        return predicate(payload -> payload instanceof EntryRecorded closing && expected.test(closing));
    }
}
