package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.RICH;
import static org.ledgerdemain.domain.Plays.days;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.castingScroll;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.studyScroll;

import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.clock.AdvanceToNext;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.CustodyCommand.DamageScroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent.Mishap;

class CopyingTest {
    private static final ScrollId COPY = scroll("copy");

    private final Table table = Table.scrolls().given(magicUser(ILSA, 3));

    @Test
    @DisplayName("S14: a destroyed study scroll is replaced for one investment of its order, in 7 days for each order")
    void replacing() {
        List<SpellId> written = table.scroll(giftOf(ILSA, 2)).spells();
        table.given(
                new DamageScroll(giftOf(ILSA, 2), Mishap.FIRE, null), new BeginCopying(COPY, ILSA, giftOf(ILSA, 2)));
        assertThat(table.purse(ILSA)).isEqualTo(RICH - 4_000);
        assertThat(table.given(new AdvanceToNext(null)).now()).isEqualTo(new GameTime(15, 0));
        assertThat(table.scroll(COPY).spells()).isEqualTo(written);
        table.given(study(ILSA)).when(prepare(ILSA, "knock")).thenAccepted();
    }

    @Test
    @DisplayName("S14: a copy holds only the spells that the caster ever read")
    void onlyWhatWasRead() {
        ScrollId loot = scroll("loot");
        table.given(
                studyScroll(loot, ILSA, null, "sleep", "geas"), new DamageScroll(loot, Mishap.SPILL, spells("geas")));
        table.when(new BeginCopying(COPY, ILSA, loot)).thenRefused("S14", "scroll-never-read");
        table.given(study(ILSA), new ReadScroll(ILSA, loot), new BeginCopying(COPY, ILSA, loot), days(7));
        assertThat(table.scroll(COPY).spells()).isEqualTo(spells("sleep"));
    }

    @Test
    @DisplayName("S14: a scroll of the cleric's own church that they never saw cannot be copied")
    void neverSeen() {
        table.given(cleric(ODO, 2, "Sun"), studyScroll(scroll("loot"), ILSA, "Sun", "quest"));
        table.when(new BeginCopying(COPY, ODO, scroll("loot"))).thenRefused("S14", "scroll-never-read");
    }

    @Test
    @DisplayName("S14: only study scrolls are copied, and between adventures (C5)")
    void refusals() {
        table.given(castingScroll(scroll("spare"), ILSA, "sleep"))
                .when(new BeginCopying(COPY, ILSA, scroll("spare")))
                .thenRefused("S3", "wrong-kind-of-scroll");
        table.given(setOut(ILSA))
                .when(new BeginCopying(COPY, ILSA, giftOf(ILSA, 1)))
                .thenRefused("C5", "adventuring");
    }
}
