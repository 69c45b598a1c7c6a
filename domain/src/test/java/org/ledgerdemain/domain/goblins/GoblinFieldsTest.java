package org.ledgerdemain.domain.goblins;

import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Faults.fault;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.d20;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fireBurst;
import static org.ledgerdemain.domain.goblins.GoblinPlays.fullTime;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.goblins.EnterCaster.OpeningResearch;
import org.ledgerdemain.domain.goblins.EnterCaster.PastAttempts;
import org.ledgerdemain.domain.joining.JoiningCommand.OpeningDebt;
import org.ledgerdemain.domain.rulebook.SpellId;

class GoblinFieldsTest {
    private static final SpellId RUST = spell("rust");
    private static final AddCaster SHEET = mage(ILSA, 1, 10);
    private static final List<SpellId> TOO_MANY = IntStream.rangeClosed(0, Limits.LIST_ITEMS)
            .mapToObj(n -> spell("spell-" + n))
            .toList();

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("roll", () -> d20(WORK, 0)),
                fault("roll", () -> d20(WORK, 21)),
                fault("spells", () -> memorize(ILSA, "rust", "rust")),
                fault("spells", () -> new MemorizeSpells(ILSA, TOO_MANY)),
                fault("similarTo", () -> new BeginResearch(null, ILSA, RUST, TOO_MANY, null, null, null)),
                fault("assistants", () -> fireBurst().helpedBy(fullTime(ILSA))),
                fault("assistants", () -> fireBurst().helpedBy(fullTime(ODO), consulting(ODO))),
                fault(
                        "assistants",
                        () -> fireBurst()
                                .helpedBy(IntStream.rangeClosed(0, Limits.ASSISTANTS)
                                        .mapToObj(n -> fullTime(new CasterId("aide-" + n)))
                                        .toArray(Assistant[]::new))),
                fault("name", () -> new RecordBook(null, "", GUILD, List.of(RUST))),
                fault("spells", () -> new RecordBook(null, "Notes", GUILD, List.of())),
                fault("spells", () -> new RecordBook(null, "Notes", GUILD, List.of(RUST, RUST))),
                fault("failures", () -> new PastAttempts(RUST, 0, true)),
                fault("failures", () -> new PastAttempts(RUST, -1, null)),
                fault("daysDone", () -> new OpeningResearch(null, RUST, null, null, null, null, -1)),
                fault("similarTo", () -> new OpeningResearch(null, RUST, TOO_MANY, null, null, null, 1)),
                fault("spells", () -> new EnterCaster(SHEET, TOO_MANY, null, null, null, null, null, null)),
                fault("memorized", () -> new EnterCaster(SHEET, null, TOO_MANY, null, null, null, null, null)),
                fault(
                        "memorized",
                        () -> new EnterCaster(SHEET, null, List.of(RUST, RUST), null, null, null, null, null)),
                fault(
                        "attempts",
                        () -> new EnterCaster(
                                SHEET,
                                null,
                                null,
                                null,
                                null,
                                Collections.nCopies(2, new PastAttempts(RUST, 1, null)),
                                null,
                                null)),
                fault(
                        "debts",
                        () -> new EnterCaster(
                                SHEET,
                                null,
                                null,
                                null,
                                null,
                                null,
                                Collections.nCopies(
                                        TOO_MANY.size(), new OpeningDebt(null, GUILD, coins(1), null, null, null)),
                                null)),
                fault("", () -> new BookId("-book")));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aValueThatNoCampaignCouldAcceptNamesItsField(String field, Supplier<Object> making) {
        assertFault(field, making);
    }
}
