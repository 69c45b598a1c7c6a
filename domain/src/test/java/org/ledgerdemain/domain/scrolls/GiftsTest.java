package org.ledgerdemain.domain.scrolls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;
import static org.ledgerdemain.domain.Names.order;
import static org.ledgerdemain.domain.Names.orders;
import static org.ledgerdemain.domain.Names.scroll;
import static org.ledgerdemain.domain.Names.spell;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.comeBack;
import static org.ledgerdemain.domain.Plays.grant;
import static org.ledgerdemain.domain.Plays.retire;
import static org.ledgerdemain.domain.Plays.rows;
import static org.ledgerdemain.domain.Plays.setOut;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.cleric;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.giftOf;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.magicUser;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.prepare;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.rareSpell;
import static org.ledgerdemain.domain.scrolls.ScrollPlays.study;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.ChangeLevel;
import org.ledgerdemain.domain.casting.Learning;
import org.ledgerdemain.domain.scrolls.CustodyCommand.DamageScroll;
import org.ledgerdemain.domain.scrolls.ScrollEvent.Mishap;
import org.ledgerdemain.domain.scrolls.StudyEvent.GiftReceived;

class GiftsTest {
    private final Table table = Table.scrolls();

    @Test
    @DisplayName("S2: a new caster has a study scroll of the class's common spells for each castable order")
    void newCaster() {
        table.given(rareSpell("frost", 1, "magic-user"), retire("light"), magicUser(ILSA, 3));
        assertThat(Scroll.ALL.all(table.campaign()))
                .extracting(Scroll::id)
                .containsExactly(giftOf(ILSA, 1), giftOf(ILSA, 2));
        assertThat(table.scroll(giftOf(ILSA, 1)).spells())
                .isEqualTo(spells(
                        "detect-magic",
                        "hold-portal",
                        "read-magic",
                        "read-languages",
                        "protection-from-evil",
                        "charm-person",
                        "sleep"));
        assertThat(table.known(ILSA).values()).hasSize(7 + 10).allMatch(it -> it.how() == Learning.GIFT);
    }

    @Test
    @DisplayName("S2: a cleric has the first scroll before any slot, and their Light is not the magic-user's")
    void acolyte() {
        table.given(cleric(ODO, 1, "Sun"));
        assertThat(table.scroll(giftOf(ODO, 1)).spells())
                .hasSize(6)
                .contains(spell("light-cleric"))
                .doesNotContain(spell("light"));
        assertThat(table.scroll(giftOf(ODO, 1)).writing().church()).isEqualTo("Sun");
    }

    @Test
    @DisplayName("S2: each order's gift is made once ever")
    void onceEver() {
        table.given(magicUser(ILSA, 2)).when(new ChangeLevel(ILSA, 3)).thenIncludes(new GiftReceived(ILSA, order(2)));
        table.given(
                new DamageScroll(giftOf(ILSA, 2), Mishap.FIRE, null),
                new ChangeLevel(ILSA, 2),
                new ChangeLevel(ILSA, 3));
        assertThat(Scroll.ALL.open(table.campaign())).extracting(Scroll::id).containsExactly(giftOf(ILSA, 1));
    }

    @Test
    @DisplayName("S2: a gift that is earned on an adventure waits for the return")
    void waits() {
        table.given(magicUser(ILSA, 2), setOut(ILSA), new ChangeLevel(ILSA, 3));
        assertThat(table.readiness(ILSA).giftsWaiting()).isEqualTo(orders(2));
        table.when(comeBack(ILSA)).thenIncludes(new GiftReceived(ILSA, order(2)));
        assertThat(table.readiness(ILSA).giftsWaiting()).isEmpty();
    }

    @Test
    @DisplayName("S2: an order with no common spell brings no scroll")
    void nothingCommon() {
        table.given(rows("cleric-slots", Map.of(1, List.of(1, 0, 0, 0, 0, 1))), cleric(ODO, 1, null));
        assertThat(Scroll.ALL.all(table.campaign())).extracting(Scroll::id).containsExactly(giftOf(ODO, 1));
    }

    @Test
    @DisplayName("S2: the GM's gift of a spell is a study scroll, of the caster's class and of a spell that they lack")
    void granted() {
        table.given(rareSpell("frost", 1, "magic-user"), magicUser(ILSA, 1), grant(ILSA, "frost"), study(ILSA));
        assertThat(table.scroll(scroll("ilsa-frost")).spells()).isEqualTo(spells("frost"));
        table.when(prepare(ILSA, "frost")).thenAccepted();
        table.when(grant(ILSA, "sleep")).thenRefused("C11", "already-so");
        table.when(grant(ILSA, "bless")).thenRefused("S2", "not-of-class");
    }
}
