package org.ledgerdemain.application.exports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ledgerdemain.application.Office.refusalOf;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.campaigns.CampaignStream;
import org.ledgerdemain.application.campaigns.EntryTools;
import org.ledgerdemain.application.chain.StoredEntry;
import org.ledgerdemain.application.json.UnreadableData;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.Table;

class ExportTest extends EightEntries {
    static Stream<Arguments> tamperings() {
        return Stream.of(
                tampering(
                        "an event",
                        4,
                        "was changed",
                        file -> file.set(4, file.get(4).replace("\"amount\":300}", "\"amount\":900}"))),
                tampering(
                        "a note",
                        5,
                        "was changed",
                        file -> file.set(5, file.get(5).replace("bribe", "gift"))),
                tampering(
                        "an author",
                        2,
                        "was changed",
                        file -> file.set(2, file.get(2).replace("\"GM\"", "\"Ann\""))),
                tampering(
                        "a new field",
                        3,
                        "was changed",
                        file -> file.set(3, file.get(3).replaceFirst("\\{", "{\"x\":1,"))),
                tampering("a change with its content hash made anew", 5, "was changed or put in", file -> {
                    var entry = new StoredEntry((ObjectNode) parse(file.get(5).replace("bribe", "gift")));
                    file.set(5, entry.line().put("contentHash", entry.computeContentHash()) + "\n");
                }),
                tampering("dropped", 4, "is missing or out of order", file -> file.remove(4)),
                tampering("doubled", 5, "is missing or out of order", file -> file.add(4, file.get(4))),
                tampering("reordered", 4, "is missing or out of order", file -> Collections.swap(file, 4, 5)),
                tampering("added at the end", 9, "was added", file -> file.add(file.get(8))),
                tampering(
                        "cut short",
                        7,
                        "is missing: the file was cut short",
                        file -> file.subList(7, 9).clear()),
                tampering("cut short, with the count mended", 7, "does not have the hash", file -> {
                    file.remove(8);
                    file.set(0, file.get(0).replace("\"entries\":8", "\"entries\":7"));
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tamperings")
    void bothVerifiersNameTheFirstBadEntryAndNothingIsImported(Consumer<List<String>> change, int entry, String problem)
            throws Exception {
        change.accept(lines);
        CampaignId as = Office.freshId();

        assertThatThrownBy(() -> verify(bytes(lines)))
                .isInstanceOf(BadEntry.class)
                .hasMessageStartingWith("Entry " + entry + " " + problem);
        assertThat(SecondVerifier.firstBad(lines)).isEqualTo(entry);
        assertThat(refusalOf(() -> importAs(as, lines)).detail())
                .startsWith("Entry " + entry + " ")
                .contains("See line " + (entry + 1) + ".");
        assertThat(OFFICE.ledger.streams().find(as)).isEmpty();
    }

    @Test
    void aFileThatEndsInTheMiddleOfALineIsCaught() {
        lines.set(8, lines.get(8).substring(0, 100));

        assertThatThrownBy(() -> verify(bytes(lines)))
                .hasMessage("Entry 8 is not valid JSON: it is damaged, or the file was cut short.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                           | The file is empty.
            name,level                                   | The file is no Ledgerdemain export: its first line is not JSON.
            [1]                                          | The file is no Ledgerdemain export: its first line is not a header.
            {"format":"ledgerdemain-export","version":2} | The file was written by a newer version of Ledgerdemain, and needs that version.
            {"format":"ledgerdemain-export","version":1} | The file has a damaged header: campaign is missing.
            """)
    void whatIsNoExportIsToldSo(String file, String problem) {
        assertThat(refusalOf(() -> importAs(null, List.of(file))).detail()).startsWith(problem + " See line 1.");
    }

    @Test
    void anExportThatOtherProgramsHaveSavedStillVerifies() throws Exception {
        String file = String.join("", lines);
        var tool = JsonMapper.builder()
                .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build();
        var sorted = new StringBuilder();
        for (String line : lines) {
            sorted.append(tool.writerWithDefaultPrettyPrinter().writeValueAsString(parse(line)))
                    .append("\n\n");
        }

        for (String saved : List.of(file.replace("\n", "\r\n"), "\ufeff" + file, file.strip(), sorted.toString())) {
            assertThat(verify(saved.getBytes(UTF_8)).doubts()).isEmpty();
            assertThat(OFFICE.export(importAs(Office.freshId(), List.of(saved)).id(), entry -> true).stream()
                            .skip(1)
                            .map(ExportTest::parse))
                    .containsExactlyElementsOf(
                            lines.stream().skip(1).map(ExportTest::parse).toList());
        }
        assertThat(verify(("\ufeff" + file).getBytes(StandardCharsets.UTF_16LE))
                        .timeline()
                        .size())
                .isEqualTo(8);
        assertThat(SecondVerifier.firstBad(lines)).isEqualTo(SecondVerifier.SOUND);
    }

    @Test
    void anImportKeepsItsIdUnlessThatIsTakenAndPlayGoesOn() throws IOException {
        assertThat(refusalOf(() -> importAs(null, lines)).type()).isEqualTo(Refusal.ID_TAKEN);

        try (var elsewhere = new Office(Office.inMemory(), EntryTools.of(Office.GAMES))) {
            var progress = new ArrayList<Integer>();
            Import.run(
                    elsewhere.ledger,
                    new ByteArrayInputStream(bytes(lines)),
                    null,
                    (header, entry) -> progress.add(entry));

            assertThat(elsewhere.export(ID, entry -> true)).isEqualTo(lines);
            assertThat(progress).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
            assertThat(Verifier.verify(elsewhere.ledger, elsewhere.send(ID, "{type: Undo}").stream())
                            .timeline()
                            .size())
                    .isEqualTo(9);
        }
    }

    @Test
    void aHiddenEntryIsItsTwoHashesAndIsNotImported() throws Exception {
        List<String> partial = OFFICE.export(ID, entry -> entry != 5);

        assertThat(parse(partial.get(5)).fieldNames()).toIterable().containsExactly("entry", "contentHash", "hash");
        assertThat(verify(bytes(partial)).hidden()).isEqualTo(1);
        assertThat(verify(bytes(partial))
                        .sealedBy(parse(lines.get(6)).get("hash").asText()))
                .isPresent();
        assertThat(SecondVerifier.firstBad(partial)).isEqualTo(SecondVerifier.SOUND);
        assertThat(refusalOf(() -> importAs(Office.freshId(), partial)).detail())
                .startsWith("Entry 5 is hidden: this is a player's export");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExportThatADeletionOvertakesBreaksOffAndDoesNotJustEnd(boolean idIsUsedAgain) {
        CampaignId id = OFFICE.withIlsa();
        Stream<String> export =
                Export.lines(OFFICE.ledger, OFFICE.ledger.streams().get(id), entry -> true);

        OFFICE.ledger.delete(id);
        if (idIsUsedAgain) {
            OFFICE.ledger.start(id, Table.GM, Office.starting("Second"), null);
        }

        assertThatThrownBy(export::toList).isInstanceOf(UnreadableData.class);
    }

    private static Arguments tampering(String name, int entry, String problem, Consumer<List<String>> change) {
        return Arguments.of(org.junit.jupiter.api.Named.of(name, change), entry, problem);
    }

    private static CampaignStream importAs(CampaignId id, List<String> file) throws IOException {
        return Import.run(OFFICE.ledger, new ByteArrayInputStream(bytes(file)), id, (header, entry) -> {});
    }
}
