package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.ledgerdemain.domain.Names.GUILD;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.LOAN;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.coins;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.cast;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.guild;
import static org.ledgerdemain.domain.Plays.hours;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casting.Knowledge.Known;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.clock.AdvanceToNext;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.joining.JoiningCommand.OpeningDebt;
import org.ledgerdemain.domain.joining.JoiningCommand.SpentSlots;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.EnterCaster.OpeningScroll;
import org.ledgerdemain.domain.scrolls.EnterCaster.PastInvestments;
import org.ledgerdemain.domain.scrolls.OpeningProject.Craft;
import org.ledgerdemain.domain.scrolls.ScrollEvent.ScrollMastered;
import org.ledgerdemain.domain.scrolls.StudyEvent.ScrollsStudied;

class JoiningTest {
    private static final ScrollId OWN = scroll("own");

    private final Table table = Table.scrolls().given(guild(), rareSpell("frost", 2, "magic-user"));

    @Test
    @DisplayName("C12: a caster joins in the middle of a day, with a spell cast and another held")
    void midDay() {
        table.given(
                hours(9),
                new EnterCaster(
                        magicUser(ILSA, 3),
                        null,
                        null,
                        true,
                        spells("sleep"),
                        spell("light"),
                        List.of(new SpentSlots(order(1), 2)),
                        null,
                        List.of(new OpeningDebt(LOAN, GUILD, coins(40), null, null, null)),
                        null));
        assertThat(table.given(cast(ILSA, "light")).slotsLeft(ILSA)).isEqualTo("1 1 0 0 0 0");
        table.when(prepare(ILSA, "sleep")).thenRefused("S8", "already-cast-today");
        table.when(prepare(ILSA, "knock")).thenAccepted();
        assertThat(table.debt(LOAN).outstanding()).isEqualTo(coins(40));
    }

    @Test
    @DisplayName("C12: a spell that is held or was cast today is of the caster's class")
    void dayOfAnotherClass() {
        table.when(new EnterCaster(magicUser(ILSA, 3), null, null, true, null, spell("bless"), null, null, null, null))
                .thenRefused("S2", "not-of-class");
        table.when(new EnterCaster(magicUser(ILSA, 3), null, null, true, spells("bless"), null, null, null, null, null))
                .thenRefused("S2", "not-of-class");
    }

    @Test
    @DisplayName("C12: a caster who joins without their gifts has just the scrolls listed, and only later gifts follow")
    void withoutGifts() {
        table.given(bringing(
                magicUser(ILSA, 3),
                new OpeningScroll(OWN, ScrollKind.STUDY, spells("frost"), null, null, Protection.SATCHEL, null),
                new OpeningScroll(null, ScrollKind.CASTING, spells("fly"), "the tower", null, null, null)));
        assertThat(table.known(ILSA).values())
                .extracting(Known::spell, Known::how)
                .containsExactly(tuple(spell("frost"), Learning.OPENING_BALANCE));
        assertThat(table.scroll(OWN).protection()).isEqualTo(Protection.SATCHEL);
        assertThat(table.scroll(scroll("ilsa-scroll")).custody())
                .isEqualTo(new Custody(ILSA.asParty(), null, "the tower"));
        assertThat(table.readiness(ILSA).studied()).isFalse();
        table.given(new ChangeLevel(ILSA, 5))
                .when(study(ILSA))
                .then(new ScrollsStudied(ILSA, List.of(OWN, giftOf(ILSA, 3))));
    }

    @Test
    @DisplayName("C12: a study scroll is brought as read, unless it is marked unread")
    void unread() {
        table.when(bringing(
                        magicUser(ILSA, 3),
                        new OpeningScroll(OWN, ScrollKind.STUDY, spells("bless"), null, null, null, null)))
                .thenRefused("S2", "not-of-class");
        table.given(bringing(
                magicUser(ILSA, 3), new OpeningScroll(OWN, ScrollKind.STUDY, spells("frost"), null, null, null, true)));
        table.when(study(ILSA)).thenRefused("S3", "nothing-to-study");
    }

    @Test
    @DisplayName("C12: a cleric's scroll is of their own church, unless another is named")
    void churches() {
        table.given(bringing(
                cleric(ODO, 4, "Sun"),
                new OpeningScroll(OWN, ScrollKind.STUDY, spells("bless"), null, null, null, null),
                new OpeningScroll(null, ScrollKind.STUDY, spells("quest"), null, "Moon", null, null)));
        assertThat(Scroll.ALL.all(table.campaign()))
                .extracting(it -> it.writing().church())
                .containsExactly("Sun", "Moon");
        assertThat(table.known(ODO)).containsOnlyKeys(spell("bless"), spell("quest"));
    }

    @Test
    @DisplayName("C12: past investments count in half-done research, which is already paid for")
    void research() {
        table.given(new EnterCaster(
                magicUser(ILSA, 3),
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(new PastInvestments(spell("frost"), 1, 2)),
                null,
                new OpeningProject(WORK, Craft.RESEARCH, spell("frost"), coins(4_000), null, 10)));
        assertThat(table.receipt(WORK).modifier()).isEqualTo(60);
        assertThat(table.project(WORK).endsAt()).isEqualTo(new GameTime(5, 0));
        assertThat(table.purse(ILSA)).isEqualTo(RICH);
    }

    @ParameterizedTest
    @DisplayName("C12: half-done scribing or copying delivers its scroll after the days that are left")
    @CsvSource({"SCRIBING, knock, , CASTING", "COPYING, , ilsa-study-2, STUDY"})
    void writing(Craft craft, SpellId spell, ScrollId original, ScrollKind made) {
        table.given(
                new EnterCaster(
                        magicUser(ILSA, 3),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        new OpeningProject(WORK, craft, spell, null, original, 12)),
                new AdvanceToNext(null));
        assertThat(table.now()).isEqualTo(new GameTime(3, 0));
        assertThat(table.scroll(scroll("work")).writing().kind()).isEqualTo(made);
    }

    @Test
    @DisplayName("C12: half-done deciphering opens the scroll after the days that are left")
    void deciphering() {
        var foreign = new OpeningScroll(OWN, ScrollKind.STUDY, spells("bless"), null, "Moon", null, true);
        table.given(new EnterCaster(
                cleric(ODO, 4, "Sun"),
                false,
                List.of(foreign),
                null,
                null,
                null,
                null,
                null,
                null,
                new OpeningProject(null, Craft.DECIPHERING, null, null, OWN, 13)));
        table.when(days(1)).thenIncludes(new ScrollMastered(OWN, ODO));
    }

    private static EnterCaster bringing(AddCaster sheet, OpeningScroll... scrolls) {
        return new EnterCaster(sheet, false, List.of(scrolls), null, null, null, null, null, null, null);
    }
}
