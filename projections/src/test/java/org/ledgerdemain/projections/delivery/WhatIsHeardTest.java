package org.ledgerdemain.projections.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Names;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.HistoryCorrected;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.money.MoneyEvent;
import org.ledgerdemain.domain.money.MoneyEvent.MoneyReceived;
import org.ledgerdemain.domain.money.MoneyEvent.PurseOpened;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.projections.Viewpoint;
import org.ledgerdemain.projections.entries.EntryView;
import org.ledgerdemain.projections.journal.Journal.SearchJournal;
import org.ledgerdemain.projections.journal.Search;
import org.ledgerdemain.projections.query.Paging;

class WhatIsHeardTest {
    private static final String GRANT = "{'type': 'GrantSpell', 'caster': 'ilsa', 'spell': 'fire-burst'}";

    private final Listener gm = new Listener("gm", Role.GM, From.NOW, Set.of());
    private final Listener player = new Listener("player", Role.PLAYER, From.NOW, Set.of());
    private final Listener spells = new Listener("spells", Role.PLAYER, From.NOW, Set.of(SpellLearned.class));
    private final Listener money = new Listener("money", Role.GM, From.NOW, Set.of(MoneyEvent.class));
    private Rig rig;

    @BeforeEach
    void open(@TempDir Path folder) {
        rig = new Rig(folder);
        rig.restartWith(gm, player, spells, money);
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aFilterTakesAnEventOrAFamilyAndACorrectionPassesWithWhatItRetractsOrAsserts() {
        rig.pay(3);
        rig.play(
                "{'type': 'CorrectEntry', 'entry': 3, 'reason': 'It was a spell', 'replacement': %s}".formatted(GRANT));
        rig.play("{'type': 'AddCaster', 'caster': 'bram', 'name': 'Bram', 'class': 'mage', 'level': 1, 'purse': 5}");
        settle();

        assertThat(spells.entries()).containsExactly(4);
        assertThat(spells.heard.get(0).events()).singleElement().isInstanceOf(HistoryCorrected.class);
        assertThat(spells.heard.get(0).asserted(SpellLearned.class))
                .containsExactly(new SpellLearned(Names.ILSA, Names.spell("fire-burst"), Learning.GIFT));
        assertThat(money.entries()).containsExactly(3, 4, 5);
        assertThat(money.heard.get(1).retracted(MoneyReceived.class)).containsExactly(received(3));
        assertThat(money.heard.get(2).events()).containsExactly(new PurseOpened(Names.BRAM, Names.coins(5)));
    }

    @Test
    void aReplayTellsAnEntryAsItWasRecorded() {
        rig.pay(3);
        rig.play(
                "{'type': 'CorrectEntry', 'entry': 3, 'reason': 'Misheard', 'replacement': {'type': 'ReceiveMoney', 'caster': 'ilsa', 'amount': 30}}");
        settle();
        rig.controls().replay(rig.campaign.id(), "gm", 3);
        settle();

        assertThat(gm.heard.subList(2, 4)).isEqualTo(gm.heard.subList(0, 2));
        assertThat(gm.heard.get(2).events()).containsExactly(received(3));
    }

    @Test
    void aPlayerHearsNoSecretAndRevealingItDeliversNothingAgain() {
        rig.play("{'type': 'ReceiveMoney', 'caster': 'ilsa', 'amount': 777, 'secret': true}");
        rig.play("{'type': 'AddCaster', 'caster': 'grell', 'class': 'mage', 'level': 3, 'npc': true}");
        settle();
        rig.play("{'type': 'RevealEntry', 'entry': 3}");
        settle();

        assertThat(gm.entries()).containsExactly(3, 4, 5);
        assertThat(player.entries()).containsExactly(5);
    }

    @Test
    void aCorrectionIsCutDownToWhatTheRoleMaySee() {
        rig.pay(3);
        rig.play("""
            {'type': 'CorrectEntry', 'entry': 3, 'reason': 'A bribe', 'replacement': [
              {'type': 'ReceiveMoney', 'caster': 'ilsa', 'amount': 30},
              {'type': 'GrantSpell', 'caster': 'ilsa', 'spell': 'fire-burst', 'secret': true}]}""");
        rig.play("{'type': 'Undo'}");
        settle();

        assertThat(gm.heard.get(1).asserted(SpellLearned.class)).hasSize(1);
        assertThat(player.heard.get(1).retracted(Event.class)).containsExactly(received(3));
        assertThat(player.heard.get(1).asserted(Event.class)).containsExactly(received(30));
        assertThat(player.heard.get(2).retracted(Event.class)).containsExactly(received(30));
        assertThat(player.heard.toString()).doesNotContain("fire-burst", "Fire Burst", "bribe");
        assertThat(spells.heard).isEmpty();
    }

    @Test
    void inRandomPlayEachRoleHearsWhatItsRecordedJournalShows() {
        List.of("gm", "player").forEach(id -> rig.controls().pause(rig.campaign.id(), id));
        rig.campaign.play(
                new RandomPlay(6)
                        .withSecrets(0.15)
                        .withCorrections(0.1)
                        .withInsertions(0.05)
                        .withUndos(0.05),
                80);
        List.of("gm", "player").forEach(id -> rig.controls().resume(rig.campaign.id(), id));
        settle();

        for (Listener listener : List.of(gm, player)) {
            var viewpoint = new Viewpoint(
                    rig.campaign.id(),
                    new Author("someone", "Someone", listener.role(), List.of()),
                    Moment.NOW,
                    History.RECORDED);
            List<EntryView> journal = rig.campaign
                    .ask(viewpoint, new SearchJournal(Search.ALL, new Paging(2, Limits.PAGE_SIZE)))
                    .items();
            assertThat(listener.heard.stream().map(notice -> notice.entry() + notice.summary()))
                    .containsExactlyElementsOf(journal.stream()
                            .filter(entry -> !entry.events().isEmpty() || entry.amendments() != null)
                            .map(entry -> entry.entry() + entry.summary())
                            .toList());
        }
        assertThat(player.heard).hasSizeLessThan(gm.heard.size());
    }

    private void settle() {
        List.of("gm", "player", "spells", "money").forEach(rig::awaitCaughtUp);
    }

    private static MoneyReceived received(int amount) {
        return new MoneyReceived(Names.ILSA, Names.coins(amount));
    }
}
