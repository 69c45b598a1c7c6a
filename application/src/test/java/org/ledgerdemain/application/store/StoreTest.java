package org.ledgerdemain.application.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.ledgerdemain.application.Office.refusalOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.Submission;
import org.ledgerdemain.application.exports.BadEntry;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.money.Debt;

class StoreTest {
    private final Office office = Office.SHARED;

    @Test
    void eventsAreStoredUnderTheirNamesAndRevisions() {
        CampaignId id = office.withIlsa();
        office.send(id, "{type: SpendMoney, caster: ilsa, amount: 10}");

        List<String> rows = office.database
                .jdbi()
                .withHandle(sql -> sql.select(
                                "SELECT event_type || ' ' || revision || ' ' || UTF8TOSTRING(payload)"
                                        + " FROM domain_event WHERE campaign = ? ORDER BY sequence_number DESC",
                                id.value())
                        .mapTo(String.class)
                        .list());

        assertThat(rows.get(0)).startsWith("EntryRecorded 1 {\"entry\":3,");
        assertThat(rows.get(1)).isEqualTo("MoneySpent 1 {\"caster\":\"ilsa\",\"amount\":10}");
        assertThat(rows).noneMatch(row -> row.contains("org."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            event_type = 'PurseEnchanted' | it holds PurseEnchanted, which this version does not know
            revision = '2'                | it holds PurseOpened of revision 2, which this version does not know
            revision = 'x'                | a stored entry is damaged
            payload = STRINGTOUTF8('{')   | a stored entry is damaged
            payload = STRINGTOUTF8('{}')  | a stored entry is damaged
            payload = STRINGTOUTF8('[]')  | a stored entry is damaged
            """)
    void anEventThatCannotBeReadStopsItsOwnCampaignAlone(String change, String problem) {
        CampaignId spoiled = office.withIlsa();
        CampaignId sound = office.withIlsa();
        execute("UPDATE domain_event SET " + change + " WHERE campaign = ? AND event_type = 'PurseOpened'", spoiled);
        Office restarted = office.another();
        Instruction dawn = office.instruction(sound, "{type: BeginDay}");

        Refusal refusal = refusalOf(() -> restarted.ledger.submit(Submission.of(spoiled, Table.GM, dawn)));

        assertThat(refusal.type().code()).isEqualTo("campaign-unreadable");
        assertThat(refusal.detail()).contains(spoiled.value(), problem);
        assertThat(restarted.ledger.submit(Submission.of(sound, Table.GM, dawn)).entry())
                .isEqualTo(3);
        assertThat(restarted.ledger.start(null, Table.GM, Office.starting(spoiled.value()), null).stream()
                        .id()
                        .value())
                .isEqualTo(spoiled.value() + "-2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE domain_event SET payload = STRINGTOUTF8(REPLACE(UTF8TOSTRING(payload), '1000', '9000')) WHERE event_type = 'PurseOpened'",
                "UPDATE domain_event SET payload = STRINGTOUTF8('{') WHERE event_type = 'PurseOpened'",
                "UPDATE domain_event SET revision = 'x' WHERE event_type = 'PurseOpened'",
                "DELETE FROM domain_event WHERE event_type = 'PurseOpened'",
                "DELETE FROM domain_event WHERE event_type = 'EntryRecorded' AND sequence_number > 1"
            })
    void theCheckOfTheStoreNamesAnEntryThatWasChangedBehindItsBack(String change) {
        CampaignId id = office.withIlsa();
        CampaignStream cached = office.ledger.streams().get(id);
        execute(change + " AND campaign = ?", id);

        assertThat(catchThrowableOfType(BadEntry.class, () -> Verifier.verify(office.ledger, cached))
                        .entry())
                .isEqualTo(2);
    }

    @Test
    void aStreamLongerThanOneBatchIsReadWhole() {
        CampaignId id = withManyDebts();
        Office restarted = office.another();

        assertThat(Debt.ALL.all(restarted.timeline(id).today())).hasSize(2400);
        assertThat(Verifier.verify(restarted.ledger, restarted.ledger.streams().get(id))
                        .timeline()
                        .size())
                .isEqualTo(5);
    }

    @Test
    void damageInABatchThatIsParsedAheadIsFoundToo() {
        CampaignId id = withManyDebts();
        execute(
                "UPDATE domain_event SET payload = STRINGTOUTF8('{') WHERE campaign = ? AND sequence_number = 1000",
                id);

        assertThat(refusalOf(() -> office.another().timeline(id)).detail()).contains("a stored entry is damaged");
    }

    @Test
    void dataOfANewerVersionIsLeftAlone(@TempDir Path folder) {
        try (Database database = Database.inFolder(folder)) {
            database.write(sql -> sql.execute("""
                    INSERT INTO "flyway_schema_history" VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 0, '', CURRENT_TIMESTAMP, 0, TRUE)"""));
        }

        assertThatThrownBy(() -> Database.inFolder(folder))
                .isInstanceOf(CannotOpen.class)
                .hasMessageStartingWith("A newer version");
    }

    @Test
    void aFolderThatCannotBeUsedGetsOnePlainLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notes.txt"), "Not a folder");
        Files.writeString(folder.resolve("ledger.mv.db"), "Not a database".repeat(1000));

        for (Path unfit : List.of(file, folder.resolve("a;b"), folder)) {
            assertThatThrownBy(() -> Database.inFolder(unfit))
                    .isInstanceOf(CannotOpen.class)
                    .hasMessageNotContaining("\n");
        }
    }

    private void execute(String statement, CampaignId id) {
        office.database.write(sql -> sql.execute(statement, id.value()));
    }

    private CampaignId withManyDebts() {
        CampaignId id = office.withIlsa();
        for (String name : List.of("a", "b", "c")) {
            String debts = IntStream.range(0, 800)
                    .mapToObj(n -> "{debt: " + name + n + ", party: ilsa, amount: 1}")
                    .collect(joining(", "));
            office.send(
                    id,
                    "{type: EnterCaster, sheet: {name: " + name + ", class: mage, level: 1}, debts: [" + debts + "]}");
        }
        return id;
    }
}
