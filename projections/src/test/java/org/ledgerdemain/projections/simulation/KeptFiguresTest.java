package org.ledgerdemain.projections.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.exports.Import;
import org.ledgerdemain.projections.Played;
import org.ledgerdemain.projections.Service;

/** The views that are kept with each format version were written by the product, so the auditor vouches for their figures. */
class KeptFiguresTest {

    static List<Path> exports() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../web/src/test/resources/kept"))) {
            return files.filter(file -> file.toString().endsWith(".export.jsonl"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("exports")
    void theAuditorAgreesWithTheViews(Path export) throws IOException {
        var id = new CampaignId("kept-" + UUID.randomUUID());
        try (InputStream in = Files.newInputStream(export)) {
            Import.run(Service.SHARED.ledger, in, id, (header, entry) -> {});
        }
        assertThat(new Inspection(new Played(Service.SHARED, id), List.of()).audit())
                .isPositive();
    }
}
