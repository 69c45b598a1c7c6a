package org.ledgerdemain.web.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.projections.csv.CsvTables;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class CsvTablesTest {
    private static List<Map<String, String>> rows(TestCampaign campaign, String table) throws IOException {
        String text = campaign.get("/tables/" + table).expect(200).text();
        assertThat(text).startsWith("\uFEFF").endsWith("\r\n");
        try (MappingIterator<Map<String, String>> rows = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .readValues(text.substring(1))) {
            return rows.readAll();
        }
    }

    private static List<String> column(TestCampaign campaign, String table, String heading) throws IOException {
        return rows(campaign, table).stream().map(row -> row.get(heading)).toList();
    }

    @Test
    void eachTableHasRowsInOneOfTheDemos() throws IOException {
        List<String> names = TestCampaign.existing("salt-marsh").get("/tables").each("name");
        assertThat(names).contains("casters", "debts", "downtime", "entries");
        for (String name : Lists.minus(names, List.of("attempts"))) {
            List<Map<String, String>> all =
                    new ArrayList<>(rows(TestCampaign.existing("salt-marsh"), name + ".csv?figure=purse:ilsa"));
            all.addAll(rows(TestCampaign.existing("copper-hills"), name + ".csv?figure=purse:maro"));
            all.addAll(rows(TestCampaign.existing("winter-barrow"), name + ".csv?figure=purse:wren"));
            assertThat(all).as(name).isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "casters.csv?session=1, /casters?session=1, purse",
        "debts.csv?caster=ilsa, /casters/ilsa/debts, outstanding",
        "downtime.csv?day=20&history=recorded, /downtime?day=20&history=recorded, cost",
        "known-spells.csv?caster=ilsa, /casters/ilsa/spells, castable",
        "statement.csv?caster=ilsa, /casters/ilsa/statement, balance",
        "entries.csv?session=2&caster=ilsa, /entries?session=2&caster=ilsa, summary"
    })
    void aTableSaysWhatItsViewSays(String table, String view, String field) throws IOException {
        TestCampaign demo = TestCampaign.existing("salt-marsh");
        assertThat(column(demo, table, field))
                .isNotEmpty()
                .isEqualTo(demo.get(view).expect(200).each(field));
    }

    @Test
    void aFailedAttemptIsListed() {
        TestCampaign campaign = TestCampaign.withIlsa();
        campaign.play("""
                {type: 'BeginResearch', research: 'r1', caster: 'ilsa', spell: 'fire-burst'}
                {type: 'AdvanceToNext'}
                {type: 'RollAttempt', research: 'r1', roll: 1}
                """);
        assertThat(campaign.get("/tables/attempts.csv").text().lines())
                .hasSize(2)
                .last()
                .asString()
                .startsWith("\"ilsa\",\"Ilsa\",\"fire-burst\",\"Fire Burst\",1,")
                .endsWith(",true");
    }

    @Test
    void formulasStayTextAndNumbersStayNumbers() throws IOException {
        TestCampaign campaign = TestCampaign.of(TestCampaign.GOBLINS);
        campaign.play("""
                {type: 'AddCaster', caster: 'a', name: '=1+1', class: 'mage', level: 2, purse: 1200}
                {type: 'AddCaster', caster: 'b', name: ' @SUM(A1), "Zoë"', class: 'cleric', level: 1, note: '-2+3\\nand more'}
                {type: 'SpendMoney', caster: 'a', amount: 25}
                """);
        assertThat(column(campaign, "casters.csv", "name")).containsExactly("'=1+1", "' @SUM(A1), \"Zoë\"");
        assertThat(column(campaign, "entries.csv", "note")).contains("'-2+3\nand more");
        Reply statement = campaign.get("/tables/statement.csv");
        assertThat(statement.text()).endsWith("\"a\",\"'=1+1\",4,1,\"Day 1\",0,\"'=1+1 spends 25 sp.\",-25,1175\r\n");
        assertThat(statement.header("Content-Type")).startsWith("text/csv");
    }

    @Test
    void aTableRunsOverAllPagesAndImportsIntoAnotherCampaign() throws IOException {
        TestCampaign first = TestCampaign.withIlsa();
        String many = IntStream.range(0, 1_100)
                .mapToObj(n -> "=Ward " + n + ",2,mind\n")
                .collect(joining("", "Name,Level,List\n", ""));
        first.client().post(first.path() + "/imports/spells", many).expect(201);
        assertThat(column(first, "spells.csv", "name"))
                .filteredOn(name -> name.startsWith("'=Ward"))
                .hasSize(1_100)
                .doesNotHaveDuplicates();

        TestCampaign second = TestCampaign.of(TestCampaign.GOBLINS);
        for (Map.Entry<String, String> kind :
                Map.of("spells", "spells.csv", "roster", "casters.csv").entrySet()) {
            second.client()
                    .post(
                            second.path() + "/imports/" + kind.getKey(),
                            first.get("/tables/" + kind.getValue()).text())
                    .expect(201);
            assertThat(rows(second, kind.getValue())).isEqualTo(rows(first, kind.getValue()));
        }
    }

    @Test
    void noTableTellsAPlayerASecret() {
        TestCampaign campaign = TestCampaign.withIlsa();
        campaign.play("""
                {type: 'OpenSession'}
                {type: 'AddCaster', caster: 'spy', name: 'Hushed', class: 'mage', level: 5, npc: true, purse: 9000}
                {type: 'AddContact', contact: 'den', name: 'Hushed den', secret: true}
                {type: 'Borrow', debtor: 'spy', creditor: 'den', amount: 5, dueDay: 9}
                {type: 'BeginResearch', caster: 'spy', spell: 'fire-burst'}
                {type: 'TransferMoney', from: 'ilsa', to: 'spy', amount: 7, secret: true, note: 'Hushed'}
                """);
        TestCampaign player = campaign.as("player", "ilsa");
        for (String name : Lists.minus(CsvTables.names(), List.of("report", "dice"))) {
            assertThat(player.get("/tables/" + name + ".csv?figure=purse:ilsa")
                            .expect(200)
                            .text())
                    .as(name)
                    .doesNotContain("Hushed", "spy");
        }
        assertThat(List.of(
                        "casters",
                        "statement",
                        "debts",
                        "downtime",
                        "agenda",
                        "contacts",
                        "entries",
                        "recap",
                        "report"))
                .allSatisfy(name -> assertThat(
                                campaign.get("/tables/" + name + ".csv").text())
                        .contains("Hushed"));
        player.get("/tables/report.csv").problem(403, "not-allowed");
        player.get("/tables/dice.csv").problem(403, "not-allowed");
        player.get("/tables/statement.csv?caster=spy").problem(404, "not-found");
        player.get("/tables/monsters.csv").problem(404, "not-found");
    }
}
