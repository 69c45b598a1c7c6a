package org.ledgerdemain.web.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.CorrectEntry;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.projections.hledger.HledgerJournal.WriteHledgerJournal;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

class HledgerJournalTest {
    private static final String LEDGERS_OWN = "^(assets|liabilities|downtime):";

    @Test
    void aSmallStoryComesToTheSumsThatItShould(@TempDir Path folder) throws IOException {
        TestCampaign campaign = TestCampaign.withIlsa();
        campaign.play("""
                {type: 'AddContact', contact: 'guild', name: 'The Guild'}
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 999}
                {type: 'Borrow', debt: 'd1', debtor: 'ilsa', creditor: 'guild', amount: 800, interest: {percent: 10, everyDays: 5}}
                {type: 'BeginResearch', research: 'r1', caster: 'ilsa', spell: 'fire-burst', similarTo: ['shape-flame']}
                {type: 'AdvanceClock', days: 6}
                {type: 'RepayDebt', debt: 'd1', amount: 100}
                {type: 'CorrectEntry', entry: 5, reason: 'Miscounted', replacement: {type: 'ReceiveMoney', caster: 'ilsa', amount: 50}}
                """);
        String journal = campaign.get("/export.journal").expect(200).text();
        assertThat(Hledger.checking(journal, folder).balances("."))
                .containsExactlyInAnyOrderEntriesOf(Map.of(
                        "assets:purse:ilsa",
                        3_000L + 50 + 800 - 2_000 - 100,
                        "liabilities:debts:ilsa:d1",
                        -800L - 80 + 100,
                        "equity:opening:ilsa",
                        -3_000L,
                        "income:treasure:ilsa",
                        -50L,
                        "expenses:research:ilsa",
                        2_000L,
                        "expenses:interest:ilsa",
                        80L,
                        "downtime:ilsa:r1",
                        144L,
                        "equity:time:ilsa",
                        -144L));
        assertThat(journal).contains("0001-01-07 (9) Ilsa repays 100 sp to The Guild, 80 sp of it interest.  ; day:7");
        assertThat(Hledger.checking(
                                campaign.get("/export.journal?entry=5&history=recorded")
                                        .text(),
                                folder)
                        .balances("assets"))
                .isEqualTo(Map.of("assets:purse:ilsa", 3_999L));
    }

    @Test
    void membersAndFundsHaveAccountsAndAContactWhoJoinsBringsTheirDebts(@TempDir Path folder) throws IOException {
        TestCampaign campaign = TestCampaign.withIlsa();
        campaign.play("""
                {type: 'AddContact', contact: 'wren', name: 'Wren'}
                {type: 'Borrow', debt: 'd1', debtor: 'ilsa', creditor: 'wren', amount: 100}
                {type: 'AddMember', member: 'wren', name: 'Wren', purse: 5}
                {type: 'AddFund', fund: 'chest', name: 'The chest'}
                {type: 'RepayDebt', debt: 'd1', amount: 40}
                {type: 'SplitTreasure', amount: 101, shares: {ilsa: '1', wren: '1'}, remainder: 'chest'}
                """);
        assertThat(Hledger.checking(campaign.get("/export.journal").text(), folder)
                        .balances("wren|chest"))
                .isEqualTo(Map.of(
                        "assets:purse:wren",
                        5L + 40 + 50,
                        "assets:loans:wren:d1",
                        60L,
                        "equity:opening:wren",
                        -105L,
                        "income:treasure:wren",
                        -50L,
                        "assets:purse:chest",
                        1L,
                        "income:treasure:chest",
                        -1L));
    }

    @Test
    void noNameCanBreakTheJournal(@TempDir Path folder) throws IOException {
        TestCampaign campaign = TestCampaign.of(TestCampaign.GOBLINS);
        campaign.play("""
                {type: 'ChangeRules', changes: {coin: '1/2 "crown"; @=-'}}
                {type: 'SetCalendar', calendar: {months: [{name: 'date:x, [1/2]', days: 9}], dayOne: {year: 1, month: 1, day: 1}}}
                """);
        List<String> names = List.of(
                "; date:never",
                "type: nonsense",
                "* (a  b) | c",
                "月影\u2028include x",
                "=1+1 @ 2 [2020-13-45]",
                "comment",
                "Zoë；",
                "\\\"#");
        for (int n = 0; n < names.size(); n++) {
            campaign.play(((ObjectNode) Reply.parse("{type: 'AddCaster', class: 'mage', level: 1, purse: 1234}"))
                    .put("caster", "c" + n)
                    .put("name", names.get(n))
                    .toString());
        }
        campaign.play("{type: 'AdvanceClock', days: 36500}\n{type: 'SpendMoney', caster: 'c0', amount: 34}");
        Map<String, Long> purses =
                Hledger.checking(campaign.get("/export.journal").text(), folder).balances("assets:purse");
        assertThat(purses)
                .hasSameSizeAs(names)
                .allSatisfy((account, purse) -> assertThat(purse).isEqualTo(account.endsWith("c0") ? 1_200 : 1_234));
        String unicode = campaign.get("/export.journal?unicode=true").text();
        assertThat(unicode).contains("月影 include x has an opening balance");
        assertThat(Hledger.checking(unicode, folder, "C.UTF-8").balances("assets:purse"))
                .isEqualTo(purses);
    }

    @Test
    void aPlayerSeesWhatASecretDidToAPurseAndNothingElse(@TempDir Path folder) throws IOException {
        TestCampaign campaign = TestCampaign.withIlsa();
        campaign.play("""
                {type: 'AddCaster', caster: 'odo', name: 'Odo', class: 'cleric', level: 1}
                {type: 'AddCaster', caster: 'spy', name: 'Hushed', class: 'mage', level: 5, npc: true, purse: 9000}
                {type: 'BeginResearch', caster: 'spy', spell: 'fire-burst'}
                {type: 'TransferMoney', from: 'ilsa', to: 'spy', amount: 70, secret: true}
                {type: 'TransferMoney', from: 'ilsa', to: 'odo', amount: 7, secret: true}
                {type: 'AdvanceClock', days: 2}
                """);
        String journal = campaign.as("player", "ilsa").get("/export.journal").text();
        assertThat(journal)
                .doesNotContain("Hushed", "spy", "(7)", "(8)", "pays", "70")
                .contains("0001-01-01 Untold");
        assertThat(Hledger.checking(journal, folder).balances("."))
                .isEqualTo(Map.of(
                        "assets:purse:ilsa",
                        2_923L,
                        "assets:purse:odo",
                        7L,
                        "equity:opening:ilsa",
                        -3_000L,
                        "equity:untold:ilsa",
                        77L,
                        "equity:untold:odo",
                        -7L));
        assertThat(campaign.get("/export.journal").text()).contains("(7) Ilsa pays 70 sp to Hushed.");
    }

    @ParameterizedTest
    @CsvSource({"goblins-and-greatswords, 11", "study-scrolls, 12"})
    void hledgerReachesTheLedgersBalancesAfterRandomPlay(String system, long seed, @TempDir Path folder)
            throws IOException {
        Table table = system.equals(TestCampaign.GOBLINS) ? Table.goblins() : Table.scrolls();
        Timeline timeline = new RandomPlay(seed).withSecrets(0.15).play(table.timeline(), 500);
        assertThat(timeline.chronicle().entriesAfter(0)).anyMatch(entry -> entry.command() instanceof CorrectEntry);
        for (Author reader : List.of(Table.GM, new Author("v", "Vera", Role.VIEWER, List.of()))) {
            QueryContext context =
                    QueryContext.folded(new CampaignId("random"), table.game(), timeline, reader, History.CORRECTED);
            String journal = context.ask(new WriteHledgerJournal(false)).collect(joining());
            assertThat(journal).contains("liabilities:debts:", "downtime:");
            assertThat(Hledger.checking(journal, folder).balances(LEDGERS_OWN)).isEqualTo(balancesIn(context));
            assertThat(journal.contains("Untold")).isEqualTo(!reader.isGm());
        }
    }

    /** From the campaign as it stands, where the journal adds up its history. */
    private static Map<String, Long> balancesIn(QueryContext context) {
        Campaign today = context.campaign();
        var due = new HashMap<String, Long>();
        PurseHolder.all(today).map(PurseHolder::id).filter(context::sees).forEach(caster -> {
            String id = caster.value();
            due.put("assets:purse:" + id, Purse.of(today, caster).value());
            for (Debt debt : Debt.ALL.open(today).stream()
                    .filter(it -> context.sees(it.id()))
                    .toList()) {
                due.put(
                        "liabilities:debts:" + id + ":" + debt.id().value(),
                        debt.debtor().equals(caster.asParty())
                                ? -debt.outstanding().value()
                                : 0);
                due.put(
                        "assets:loans:" + id + ":" + debt.id().value(),
                        debt.creditor().equals(caster.asParty())
                                ? debt.outstanding().value()
                                : 0);
            }
            Project.ALL.all(today).stream()
                    .filter(project -> project.caster().equals(caster) && context.sees(project.id()))
                    .forEach(it -> due.put(
                            "downtime:" + id + ":" + it.id().value(),
                            (long) it.work().receipt().hours().value()
                                    - it.progress().leftAt(context.now()).value()));
        });
        due.values().removeIf(balance -> balance == 0);
        return due;
    }
}
