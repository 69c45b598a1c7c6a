package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** The views of the demo campaigns. Expected figures are worked out from their scripts. */
class ViewsTest {
    private final TestCampaign marsh = TestCampaign.existing("salt-marsh");

    @Test
    void aSheetHasTheFieldsOfTheContract() {
        ObjectNode sheet = (ObjectNode) marsh.get("/casters/ilsa?entry=22").json();

        assertThat(sheet.retain("id", "name", "class", "level", "purse", "memory", "held", "slots"))
                .isEqualTo(Reply.parse("""
                {id: 'ilsa', name: 'Ilsa', class: 'mage', level: 5, purse: 1200, memory: 6, held: null,
                 slots: [{order: 1, total: 2, left: 1}, {order: 2, total: 2, left: 2}, {order: 3, total: 1, left: 1}]}"""));
        assertThat(TestCampaign.existing("copper-hills")
                        .get("/casters/maro")
                        .at("/held")
                        .asText())
                .isEqualTo("lightning-bolt");
    }

    @Test
    void aSpellSaysWhyItCannotBeCast() {
        Reply spells = marsh.get("/casters/ilsa/spells?session=2");

        assertThat(spells.each("id")).containsExactly("spark", "slumber", "shape-flame", "fire-burst", "unseen-stair");
        assertThat(spells.each("castable")).containsExactly("true", "true", "true", "false", "true");
        assertThat(spells.at("/items/3/whyNot").asText()).containsIgnoringCase("memorize");
    }

    /** 2,000 sp borrowed, 5% added, 1,200 sp repaid, and 5% of the remaining 900 sp added. */
    @Test
    void aDebtIncludesItsInterestAndItsHistory() {
        JsonNode debt = marsh.get("/casters/ilsa/debts").at("/items/0");

        assertThat(debt.get("outstanding").asInt()).isEqualTo(945);
        assertThat(debt.get("history"))
                .extracting(line -> line.get("balance").asInt())
                .containsExactly(2_000, 2_100, 900, 945);
        assertThat(marsh.get("/why/debt:guild-loan").at("/items")).isEqualTo(debt.get("history"));
    }

    @Test
    void downtimeShowsEachStatusAtItsMoment() {
        assertThat(Stream.of("entry=31", "entry=35", "entry=36&history=recorded", "entry=36"))
                .map(moment -> marsh.get("/casters/ilsa/downtime?" + moment)
                        .at("/items/0/status")
                        .asText())
                .containsExactly("running", "awaiting-roll", "failed", "succeeded");
    }

    @Test
    void aStatementEndsAtThePurse() {
        assertThat(marsh.get("/casters/odo/statement").each("balance"))
                .startsWith("900", "2700", "2200")
                .last()
                .isEqualTo(String.valueOf(marsh.purseOf("odo")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            after=2&limit=3                       | 3 4 5
            session=2                             | 29 30 31 32 33 34 35 36 37
            type=Borrow                           | 30 67
            type=SpellLearned&session=2           | 34 36
            type=SpellLearned&session=2&history=recorded | 34
            caster=wren&type=CastSpell            | 50 77
            q=EELS+l%C3%A1mp                      | 80
            type=OpenSession&day=3                | 2 29
            """)
    void theJournalIsSearched(String query, String entries) {

        assertThat(marsh.get("/entries?" + query).each("entry")).containsExactly(entries.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/entries?caster=ilsa&q=fire+burst&history=recorded",
                "/casters?entry=40",
                "/spells?day=3",
                "/sessions?",
                "/debts?",
                "/downtime?",
                "/why/purse:ilsa?",
                "/casters/ilsa/spells?"
            })
    void followingNextGivesTheWholeListOnce(String list) {
        int limit = list.startsWith("/spells") ? 40 : 2;
        var items = new ArrayList<JsonNode>();
        for (JsonNode next = TextNode.valueOf(marsh.path() + list + "&limit=" + limit); !next.isNull(); ) {
            JsonNode page = marsh.client().get(next.asText()).expect(200).json();
            assertThat(page.get("items").size()).isBetween(1, limit);
            page.get("items").forEach(items::add);
            next = page.required("next");
        }

        assertThat(items)
                .hasSizeGreaterThan(limit)
                .containsExactlyElementsOf(marsh.get(list + "&limit=1000").at("/items"));
    }

    @Test
    void totalsCoverEveryPage() {
        assertThat(marsh.get("/debts?limit=1").json().required("totals"))
                .isEqualTo(marsh.get("/debts").at("/totals"));
    }

    /** In game session 2 Odo pays 500 sp for an order-1 spell at half pace, and learns it. */
    @Test
    void aGameSessionIsReplayedAsJsonAndAsMarkdown() {
        Reply replay = marsh.get("/sessions/2?caster=odo");
        Reply markdown = marsh.get("/sessions/2/replay.md");

        assertThat(replay.at("/seal")).isEqualTo(marsh.get("/entries/37").at("/hash"));
        assertThat(replay.at("/recap/casters/0/difference/purse").asInt()).isEqualTo(-500);
        assertThat(replay.at("/recap/casters/0/difference/spellsGained/0").asText())
                .isEqualTo("salt-line");
        assertThat(markdown.header("Content-Type")).startsWith("text/markdown");
        assertThat(markdown.text())
                .startsWith("# Game session 2: Ink and embers")
                .contains("Ilsa rolls 14 − 3 = 11");
    }

    @Test
    void theReportOfAGameSessionHoldsOnlyItsOwnFindings() {
        assertThat(marsh.get("/sessions/4/report")
                        .at("/overrides/items/0/entry")
                        .asInt())
                .isEqualTo(52);
        assertThat(marsh.get("/sessions/3/report").at("/overrides/items")).isEmpty();
    }
}
