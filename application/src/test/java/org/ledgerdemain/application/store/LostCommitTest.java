package org.ledgerdemain.application.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.axonframework.common.Registration;
import org.axonframework.common.jdbc.JdbcException;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.campaigns.CampaignId;

class LostCommitTest {
    @Test
    void aCommandIsNotAcknowledgedIfTheStoreWasOpenedAnewBeforeItsFlush(@TempDir Path folder) {
        CampaignId id;
        try (Office office = Office.inFolder(folder)) {
            id = office.withIlsa();
            Registration failure = office.ledger
                    .store()
                    .events()
                    .subscribe(events -> CurrentUnitOfWork.get().root().onCleanup(unit -> closeTheStore(folder)));

            assertThatThrownBy(() -> office.send(id, "{type: SpendMoney, caster: ilsa, amount: 10}"))
                    .isInstanceOf(JdbcException.class)
                    .hasMessageContaining("may be gone");

            failure.cancel();
        }
        try (Office reopened = Office.inFolder(folder)) {
            assertThat(reopened.timeline(id).size()).isEqualTo(2);
        }
    }

    /** H2 closes its store like this when a write fails. */
    private static void closeTheStore(Path folder) {
        try (Connection connection = DriverManager.getConnection(H2.urlIn(folder));
                Statement statement = connection.createStatement()) {
            statement.execute("SHUTDOWN IMMEDIATELY");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
