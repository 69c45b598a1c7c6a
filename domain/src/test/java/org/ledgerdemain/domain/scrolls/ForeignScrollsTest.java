package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.studyScroll;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casting.CastingEvent.SlotSpent;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.casting.CastingEvent.SpellLearned;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.BeginMorning;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.scrolls.CustodyCommand.GiveScroll;
import org.ledgerdemain.domain.scrolls.CustodyCommand.LendScroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollMastered;
import org.ledgerdemain.domain.scrolls.ScrollWorkEvent.DecipheringBegun;

class ForeignScrollsTest {
    private static final ScrollId ARCANE = scroll("arcane");
    private static final ScrollId HOLY = scroll("holy");

    private final Table table = Table.scrolls()
            .given(
                    rareSpell("frost", 1, "magic-user"),
                    rareSpell("balm", 1, "cleric"),
                    magicUser(ILSA, 3),
                    cleric(ODO, 2, "Sun"),
                    studyScroll(ARCANE, ILSA, null, "frost"),
                    studyScroll(HOLY, ODO, "Moon", "balm", "cure-disease"),
                    study(ILSA));

    @Test
    @DisplayName("S12: read magic, cast like any spell, opens another's scroll for the next study")
    void readMagic() {
        assertThat(table.known(ILSA)).doesNotContainKey(spell("frost"));
        table.when(new ReadScroll(ILSA, ARCANE))
                .thenIncludes(
                        new SlotSpent(ILSA, order(1)),
                        new SpellCast(ILSA, spell("read-magic"), false),
                        new ScrollMastered(ARCANE, ILSA),
                        new SpellLearned(ILSA, spell("frost"), Learning.STUDY_SCROLL));
        table.when(prepare(ILSA, "frost")).thenRefused("S3", "spell-not-studied");
        table.given(new BeginMorning(null, null)).when(prepare(ILSA, "frost")).thenAccepted();
    }

    @Test
    @DisplayName("S12: it is needed once for each reader and scroll, and cast once a day (S8)")
    void oncePerReaderAndScroll() {
        table.given(magicUser(BRAM, 1), new ReadScroll(ILSA, ARCANE), new LendScroll(giftOf(BRAM, 1), ILSA.asParty()));
        table.when(new ReadScroll(ILSA, ARCANE)).thenRefused("C11", "already-so");
        table.when(new ReadScroll(ILSA, giftOf(BRAM, 1))).thenRefused("S8", "already-cast-today");
        table.given(new GiveScroll(ARCANE, BRAM.asParty())).when(study(BRAM)).thenRefused("S3", "nothing-to-study");
    }

    @Test
    @DisplayName("S12: read magic is for a magic-user, on a magic-user's scroll")
    void noHelp() {
        table.when(new ReadScroll(ODO, HOLY)).thenRefused("S12", "read-magic-is-no-help");
        table.given(new LendScroll(HOLY, ILSA.asParty()))
                .when(new ReadScroll(ILSA, HOLY))
                .thenRefused("S12", "read-magic-is-no-help");
    }

    @Test
    @DisplayName("S13: another church's scroll takes 7 days for each order of its highest spell, once, and no money")
    void deciphering() {
        table.when(decipher(ODO, HOLY)).then(new DecipheringBegun(WORK, ODO, HOLY, Receipt.flat("S13", 0, 21)));
        table.given(days(20), study(ODO)).when(prepare(ODO, "balm")).thenRefused("S3", "spell-not-studied");
        table.given(new BeginMorning(null, null)).when(prepare(ODO, "balm")).thenAccepted();
        table.when(new BeginDeciphering(null, ODO, HOLY)).thenRefused("C11", "already-so");
    }

    @Test
    @DisplayName("S13: deciphering serves that reader alone")
    void oneReader() {
        table.given(cleric(BRAM, 2, "Sun"), decipher(ODO, HOLY), days(21), new GiveScroll(HOLY, BRAM.asParty()));
        assertThat(table.known(BRAM)).doesNotContainKey(spell("balm"));
    }

    @Test
    @DisplayName("S13: clerics of the scroll's church read it at once, however its name is spelled")
    void ownChurch() {
        table.given(cleric(BRAM, 2, "MOON "))
                .when(new LendScroll(HOLY, BRAM.asParty()))
                .thenIncludes(new SpellLearned(BRAM, spell("balm"), Learning.STUDY_SCROLL));
    }

    @Test
    @DisplayName("S13: clerics with no church named are of one church")
    void noChurch() {
        table.given(cleric(BRAM, 2, null), studyScroll(scroll("plain"), BRAM, null, "balm"));
        assertThat(table.scroll(scroll("plain")).isReadableBy(table.sheet(BRAM)))
                .isTrue();
        assertThat(table.scroll(scroll("plain")).isReadableBy(table.sheet(ODO))).isFalse();
    }

    @Test
    @DisplayName("S13: a cleric deciphers a clerical scroll that they hold, between adventures (C5)")
    void whoDeciphers() {
        table.when(decipher(ILSA, ARCANE)).thenRefused("S13", "cannot-decipher");
        table.when(decipher(ODO, ARCANE)).thenRefused("S11", "scroll-not-held");
        table.given(new LendScroll(ARCANE, ODO.asParty()))
                .when(decipher(ODO, ARCANE))
                .thenRefused("S13", "cannot-decipher");
        table.given(setOut(ODO)).when(decipher(ODO, HOLY)).thenRefused("C5", "adventuring");
    }

    private static BeginDeciphering decipher(CasterId caster, ScrollId scroll) {
        return new BeginDeciphering(WORK, caster, scroll);
    }
}
