package org.ledgerdemain.domain.secrecy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;

import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Names;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.AddContact;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.RenameCaster;
import org.ledgerdemain.domain.clock.AdvanceClock;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.money.Borrow;
import org.ledgerdemain.domain.money.Interest;
import org.ledgerdemain.domain.money.RepayDebt;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.money.TransferMoney;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.scrolls.BeginScribing;
import org.ledgerdemain.domain.scrolls.CustodyCommand;
import org.ledgerdemain.domain.scrolls.ScrollId;

/** What the timeline notes of steps that the players do not see. */
class SecretsTest {
    private static final Visibility BY_ENTRY_4 = Visibility.ofSecret(new Source(4, 4, false, "gm"));

    private final Table table = Table.scrolls().given(caster(ILSA, false), new AddContact(GUILD, "The Guild"));

    @Test
    void aThingThatIsMadeOpenlyHasNoOrigin() {
        table.given(loan());

        assertThat(secrets().things()).isEmpty();
    }

    @Test
    void aSecretThingCarriesItsEntryAndIsKnownToThoseWhomItBinds() {
        inSecret(loan());

        Origin origin = secrets().originOf(LOAN).orElseThrow();
        assertThat(origin.made()).isEqualTo(BY_ENTRY_4);
        assertThat(origin.knownTo()).containsExactly(ILSA);
        assertThat(origin.isNamedOpenly()).isFalse();
    }

    @Test
    void aCommandNamesAThingAndAnEventThatFollowsByItselfDoesNot() {
        inSecret(loan());
        table.given(new AdvanceClock(3, null, null));
        assertThat(newest().ofEvents()).extracting(Visibility::isOpen).containsExactly(true, false, true);

        inSecret(new RepayDebt(LOAN, coins(1), null));
        assertThat(secrets().originOf(LOAN).orElseThrow().named())
                .containsExactly(Visibility.ofSecret(new Source(6, 6, false, "gm")));

        table.given(new RepayDebt(LOAN, coins(1), null));
        assertThat(secrets().originOf(LOAN).orElseThrow().isNamedOpenly()).isTrue();
        assertThat(newest().ofCommand().isOpen()).isTrue();
    }

    @Test
    void whatASecretProjectYieldsGoesWithTheProject() {
        inSecret(new BeginScribing(scroll("work"), ILSA, spell("sleep")));

        table.given(new AdvanceClock(7, null, null));

        assertThat(secrets().originOf(scroll("work")).orElseThrow().made().things())
                .containsExactly(new Visibility.HiddenThing(Secrets.keyOf(WORK), BY_ENTRY_4));
    }

    @Test
    void anNpcsOwnAffairNamesNothingToThePlayersAndADealingWithThemDoes() {
        table.given(caster(ODO, true), new SpendMoney(ODO, coins(1)));
        assertThat(newest().ofEvents().get(0).npcs()).containsExactly(ODO);
        assertThat(secrets().originOf(ODO).orElseThrow().named()).isEmpty();

        table.given(new TransferMoney(ODO.asParty(), ILSA.asParty(), coins(1)));
        assertThat(secrets().originOf(ODO).orElseThrow().isNamedOpenly()).isTrue();
    }

    @Test
    void aHidingPlaceCarriesTheEntryThatLastNamedIt() {
        ScrollId study = scroll("ilsa-study-1");
        inSecret(new CustodyCommand.HideScroll(study, "The well"));
        assertThat(secrets().ofPlace(study)).isEqualTo(BY_ENTRY_4);

        table.given(new CustodyCommand.HideScroll(study, "The loft"));
        assertThat(secrets().ofPlace(study).isOpen()).isTrue();

        table.given(new CustodyCommand.StealScroll(study, GUILD), new CustodyCommand.HideScroll(study, "The crypt"));
        assertThat(secrets().ofPlace(study).isOpen()).isFalse();
    }

    @Test
    void eachReaderHasTheNewestLabelThatTheyWereToldOf() {
        inSecret(new RenameCaster(ILSA, "Second"));
        inSecret(new RenameCaster(ILSA, "Third"));
        inSecret(new ChangeRules(new RuleChanges("Other rules", null, null, null, null, null, null, null)));

        assertThat(ILSA.inWords(secrets().relabel(table.campaign(), step -> false)))
                .isEqualTo("Ilsa");
        assertThat(ILSA.inWords(secrets().relabel(table.campaign(), BY_ENTRY_4::equals)))
                .isEqualTo("Second");
        assertThat(ILSA.inWords(secrets().relabel(table.campaign(), step -> !step.equals(BY_ENTRY_4))))
                .isEqualTo("Third");
        assertThat(Rulebook.of(secrets().relabel(table.campaign(), step -> false))
                        .title())
                .startsWith("Study scrolls");

        table.given(new RenameCaster(ILSA, "Fourth"));
        assertThat(ILSA.inWords(secrets().relabel(table.campaign(), step -> false)))
                .isEqualTo("Fourth");
    }

    @Test
    void theGameIsTheSameWhetherOrNotAStepWasSecret() {
        Table open = table.fork().given(loan());

        inSecret(loan());

        assertThat(table.campaign()).isEqualTo(open.campaign());
    }

    private void inSecret(Command command) {
        table.when(Table.GM, Instruction.of(command).inSecret()).thenAccepted();
    }

    private Secrets secrets() {
        return Secrets.in(table.campaign());
    }

    private StepSecrecy newest() {
        return table.timeline().beatsOf(table.timeline().size()).get(0).secrecy();
    }

    private static Borrow loan() {
        return new Borrow(LOAN, ILSA.asParty(), GUILD, coins(100), null, new Interest(10, 1));
    }

    private static AddCaster caster(CasterId id, boolean npc) {
        return new AddCaster(id, Names.nameOf(id), "magic-user", 1, null, null, null, null, null, coins(500), npc);
    }
}
