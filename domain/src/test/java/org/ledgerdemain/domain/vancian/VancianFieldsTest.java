package org.ledgerdemain.domain.vancian;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Faults.assertFault;
import static org.ledgerdemain.domain.Faults.fault;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.vancian.VancianPlays.THING;
import static org.ledgerdemain.domain.vancian.VancianPlays.wizard;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.MakingCommand;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;
import org.ledgerdemain.domain.rulebook.SpellId;

class VancianFieldsTest {
    private static final SpellId FLY = spell("fly");
    private static final List<SpellId> TOO_MANY = IntStream.rangeClosed(0, Limits.LIST_ITEMS)
            .mapToObj(n -> spell("spell-" + n))
            .toList();

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("spells", () -> new MemorizeSpells(ILSA, TOO_MANY, null)),
                fault("reversed", () -> new MemorizeSpells(ILSA, spells("light"), spells("light", "light"))),
                fault("spells", () -> new BeginRewriting(null, ILSA, TOO_MANY)),
                fault("spells", () -> new BeginRewriting(null, ILSA, spells("fly", "fly"))),
                fault("chance", () -> new BeginResearch(null, ILSA, FLY, 0)),
                fault("roll", () -> new RollAttempt(WORK, 101)),
                fault("kind", () -> BeginCrafting.of(null, ILSA, ItemKind.BOOK, FLY, null)),
                fault("uses", () -> BeginCrafting.of(null, ILSA, ItemKind.POTION, FLY, 2)),
                fault("uses", () -> BeginCrafting.of(null, ILSA, ItemKind.SCROLL, FLY, 8)),
                fault("name", () -> new BeginCrafting(null, ILSA, ItemKind.ROD, FLY, null, " ", null, null, null)),
                fault(
                        "price",
                        () -> new BeginCrafting(
                                null, ILSA, ItemKind.ROD, FLY, null, null, coins(Limits.AMOUNT + 1), null, null)),
                fault("days", () -> new BeginCrafting(null, ILSA, ItemKind.ROD, FLY, null, null, null, 0, null)),
                fault("chance", () -> new BeginCrafting(null, ILSA, ItemKind.ROD, FLY, null, null, null, null, 101)),
                fault("daysDone", () -> new EnterCaster.OpeningWork(null, FLY, null, null, null, -1)),
                fault("mentor", () -> new EnterCaster.OpeningWork(null, FLY, ItemKind.ROD, null, true, 1)),
                fault("item", () -> new EnterCaster.OpeningWork(null, FLY, ItemKind.BOOK, null, null, 1)),
                fault("spells", () -> new EnterCaster(wizard(ILSA, 1), TOO_MANY, null, null, null, null, null)),
                fault("memorized", () -> new EnterCaster(wizard(ILSA, 1), null, TOO_MANY, null, null, null, null)),
                fault(
                        "slotsSpent",
                        () -> new EnterCaster(
                                wizard(ILSA, 1),
                                null,
                                null,
                                null,
                                Collections.nCopies(10, new SpentSlots(order(1), 0)),
                                null,
                                null)));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aValueThatNoCampaignCouldAcceptNamesItsField(String field, Supplier<Object> making) {
        assertFault(field, making);
    }

    @Test
    void aThingThatIsMadeCanBeGivenItsId() {
        assertThat(Stream.<MakingCommand>of(
                                new LearnFromMentor(null, ILSA, FLY),
                                new BeginCopying(null, ILSA, THING, FLY),
                                new BeginRewriting(null, ILSA, null),
                                new BeginResearch(null, ILSA, FLY, null),
                                BeginCrafting.of(null, ILSA, ItemKind.WAND, FLY, null),
                                BeginCrafting.of(null, ILSA, ItemKind.OTHER, FLY, null),
                                new EnterCaster(wizard(BRAM, 1), null, null, null, null, null, null))
                        .map(command ->
                                command.withId(command.idHint() + "-1").madeId().value()))
                .containsExactly("study-1", "copying-1", "rewriting-1", "research-1", "wand-1", "item-1", "bram-1");
    }
}
