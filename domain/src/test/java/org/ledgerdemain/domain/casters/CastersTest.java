package org.ledgerdemain.domain.casters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.borrow;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.comeBack;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.npc;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.goblins.GoblinPlays.attempt;
import static org.ledgerdemain.domain.goblins.GoblinPlays.consulting;
import static org.ledgerdemain.domain.goblins.GoblinPlays.mage;
import static org.ledgerdemain.domain.goblins.GoblinPlays.memorize;
import static org.ledgerdemain.domain.goblins.GoblinPlays.pick;
import static org.ledgerdemain.domain.goblins.GoblinPlays.withLists;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterEvent.CameBack;
import org.ledgerdemain.domain.casters.CasterEvent.CasterRenamed;
import org.ledgerdemain.domain.casters.CasterEvent.ContactAdded;
import org.ledgerdemain.domain.casters.CasterEvent.WentAdventuring;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.money.ReceiveMoney;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.money.TransferMoney;
import org.ledgerdemain.domain.secrecy.Revelations;
import org.ledgerdemain.domain.secrecy.SecrecyCommand.RevealCaster;
import org.ledgerdemain.domain.secrecy.SecrecyCommand.RevealEntry;

class CastersTest {
    private final Table table = Table.goblins().given(mage(ILSA, 1, 10), mage(BRAM, 1, 10));

    static Stream<Command> deedsOfIlsa() {
        return Stream.of(
                cast(ILSA, "spark"),
                memorize(ILSA),
                pick(ILSA, "rust"),
                grant(ILSA, "rust"),
                attempt(ILSA, "rust").begin(),
                attempt(BRAM, "rust").helpedBy(consulting(ILSA)).begin(),
                new SpendMoney(ILSA, coins(1)),
                new ReceiveMoney(ILSA, coins(1)),
                new TransferMoney(ILSA.asParty(), BRAM.asParty(), coins(1)),
                borrow(BRAM, ILSA.asParty(), 1),
                new ChangeLevel(ILSA, 2),
                new TakeApprentice(BRAM, ILSA),
                new TakeApprentice(ILSA, BRAM),
                setOut(ILSA),
                new BeginMorning(List.of(ILSA), null));
    }

    @ParameterizedTest
    @MethodSource("deedsOfIlsa")
    @DisplayName("C8: death and retirement stop a caster's commands until they are revived")
    void outOfPlay(Command deed) {
        table.given(grant(ILSA, "spark"), new RetireCaster(ILSA));
        assertThat(table.when(deed).thenRefused("C8", "caster-out-of-play"))
                .isEqualTo("Ilsa is retired. Revive them first.");
        assertThat(table.given(new RecordDeath(ILSA)).when(deed).thenRefused("C8", "caster-out-of-play"))
                .startsWith("Ilsa is dead.");
        table.given(new ReviveCaster(ILSA)).when(deed).thenAccepted();
    }

    @Test
    @DisplayName("C8: the living are not revived, and the dead neither die nor retire")
    void alreadySo() {
        table.when(new ReviveCaster(ILSA)).thenRefused("C11", "already-so");
        table.given(new RecordDeath(ILSA)).when(new RecordDeath(ILSA)).thenRefused("C11", "already-so");
        table.when(new RetireCaster(ILSA)).thenRefused("C11", "already-so");
    }

    @Test
    @DisplayName("C5: with no names given, the players' living casters set out, and whoever is away comes back")
    void wholeParty() {
        table.given(npc(ODO, "mage", 1), new RecordDeath(BRAM));
        table.when(new ComeBack(null)).thenRefused("C11", "already-so");
        table.when(new GoAdventuring(null)).then(new WentAdventuring(ILSA));
        table.when(new GoAdventuring(null)).thenRefused("C11", "already-so");
        table.when(setOut(ILSA)).thenRefused("C11", "already-so");
        table.when(comeBack(ODO)).thenRefused("C11", "already-so");
        table.when(new ComeBack(null)).then(new CameBack(ILSA));
    }

    @Test
    @DisplayName("C9: a class and a level make an NPC")
    void anNpc() {
        table.given(new AddCaster(ODO, null, "cleric", 6, null, null, null, null, null, null, true));
        assertThat(table.sheet(ODO))
                .extracting(Caster::name, Caster::scores, Caster::npc)
                .containsExactly("Level 6 cleric", new Scores(10, 10, 10), true);
        assertThat(table.purse(ODO)).isZero();
    }

    @Test
    @DisplayName("C9: an NPC is revealed to the players once, and so is a secret entry")
    void revealing() {
        table.given(npc(ODO, "mage", 1), new RevealCaster(ODO), new RevealEntry(2));
        assertThat(Revelations.in(table.campaign()).casters()).containsExactly(ODO);
        assertThat(Revelations.in(table.campaign()).entries()).containsExactly(2);
        for (Command again : List.of(new RevealCaster(ODO), new RevealCaster(ILSA), new RevealEntry(2))) {
            table.when(again).thenRefused("C11", "already-so");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bram", "إلسا", "イルザ", "<img src=x onerror=alert(1)>"})
    @DisplayName("C13: a name is a label, in any script and not unique, so a rename changes no history")
    void names(String name) {
        Campaign before = table.campaign();
        table.when(new RenameCaster(ILSA, name)).then(new CasterRenamed(ILSA, name));
        assertThat(table.sheet(ILSA).name()).isEqualTo(name);
        assertThat(table.purse(ILSA)).isEqualTo(RICH);
        assertThat(ILSA.inWords(before)).isEqualTo("Ilsa");
    }

    @Test
    @DisplayName("G2: a class or a list that the system lacks is refused with those that it has")
    void unknownClass() {
        assertThat(table.when(magicUser(ODO, 1)).thenRefused(null, "invalid-field"))
                .contains("mage, cleric");
        assertThat(table.when(withLists(mage(ODO, 1, 10), "mind", "shadow")).thenRefused(null, "invalid-field"))
                .contains("mind, matter, divine, nature");
    }

    @Test
    void aCampaignHoldsOnlySoManyCastersAndContacts() {
        List<ContactAdded> crowd = IntStream.range(3, Limits.PARTIES)
                .mapToObj(n -> new ContactAdded(new PartyId("extra-" + n), "Extra"))
                .toList();
        Campaign roomForOne = table.campaign().evolve(crowd);
        Campaign full = roomForOne.evolve(List.of(new ContactAdded(new PartyId("last"), "Last")));
        for (GameCommand oneMore : List.<GameCommand>of(guild(), mage(ODO, 1, 10))) {
            assertThat(table.game().decide(roomForOne, oneMore).objection()).isEmpty();
            assertThat(table.game().decide(full, oneMore).objection().map(Refusal::type))
                    .contains(Refusal.LIMIT_REACHED);
        }
    }
}
