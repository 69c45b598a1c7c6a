package org.ledgerdemain.projections;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;

@Tag("slow")
class WholeStackTest {

    @ParameterizedTest
    @ValueSource(strings = {GoblinsAndGreatswords.ID, StudyScrollsSystem.ID, VancianMagic.ID})
    void aCampaignGivesTheSameAnswersAfterARestartARebuildAndAnImport(String system, @TempDir Path folder) {
        CampaignId id;
        Map<String, JsonNode> answers;
        try (var service = Service.inFolder(folder)) {
            Played played = service.start(system).play(new RandomPlay(7), 150);
            id = played.id();
            answers = played.everyView(played.today(Table.GM));
            for (History history : History.values()) {
                assertThat(played.everyView(played.at(new Moment.AfterEntry(75), history)))
                        .isNotEqualTo(answers);
                assertThat(played.everyView(new Viewpoint(id, Played.VIEWER, Moment.NOW, history)))
                        .isNotEqualTo(answers);
            }
            assertThat(service.readModels.faults(id)).isZero();
        }
        try (var service = Service.inFolder(folder)) {
            var played = new Played(service, id);
            assertThat(played.everyView(played.today(Table.GM))).isEqualTo(answers);

            service.readModels.rebuild(id);
            assertThat(played.everyView(played.today(Table.GM))).isEqualTo(answers);

            Played copy = service.imported(played.export(Table.GM));
            assertThat(copy.everyView(copy.today(Table.GM))).isEqualTo(answers);
            assertThat(Verifier.verify(service.ledger, service.ledger.streams().get(copy.id()))
                            .doubts())
                    .isEmpty();
        }
    }
}
