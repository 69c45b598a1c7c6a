package org.ledgerdemain.application.json;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Named;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.history.Answer;
import org.ledgerdemain.domain.history.Instruction;

/** Campaigns outlive the code. If a test here fails, raise the type's revision and write an upcaster; do not just edit the file. */
class StoredFormTest {
    private final ObjectMapper stored = Office.JSON.stored();

    @ParameterizedTest
    @MethodSource("org.ledgerdemain.application.json.Approved#events")
    void anEventIsReadAndWrittenAsApproved(Approved.Sample sample) throws IOException {
        Event event = stored.treeToValue(sample.tree(), Event.class);

        assertThat(event).isInstanceOf(sample.type());
        assertApproved(sample, Office.JSON.asStored(event));
    }

    @ParameterizedTest
    @MethodSource("org.ledgerdemain.application.json.Approved#commands")
    void aCommandIsReadAndWrittenAsApproved(Approved.Sample sample) throws IOException {
        Instruction instruction = stored.treeToValue(sample.tree(), Instruction.class);

        assertThat(instruction.command()).isInstanceOf(sample.type());
        assertApproved(sample, stored.valueToTree(instruction));
    }

    @Test
    void theCloseOfAnEntryIsReadAndWrittenAsApproved() throws IOException {
        Approved.Sample sample = Approved.closing();

        assertApproved(sample, stored.valueToTree(stored.treeToValue(sample.tree(), EntryRecorded.class)));
    }

    @Test
    void noStoredTypeHasLostItsClass() throws IOException {
        try (Stream<Path> files = Files.walk(Approved.FOLDER)) {
            assertThat(files.filter(file -> file.toString().endsWith(".json")))
                    .containsExactlyInAnyOrderElementsOf(
                            all().map(Approved.Sample::file).toList());
        }
    }

    /** A sample shows one constant of each choice, and not every field of every part. */
    @Test
    void thePartsAndConstantsOfStoredTypesKeepTheirSpelling() throws IOException {
        var spellings = new TreeSet<String>();
        var seen = new HashSet<Type>();
        Stream.concat(all().map(Approved.Sample::type), Stream.of(Answer.Ruling.class))
                .forEach(type -> spell(type, seen, spellings));

        assertThat(spellings).containsExactlyElementsOf(Files.readAllLines(Approved.FOLDER.resolve("parts.txt")));
    }

    private static void spell(Type type, Set<Type> seen, Set<String> spellings) {
        if (type instanceof ParameterizedType generic) {
            Arrays.stream(generic.getActualTypeArguments()).forEach(item -> spell(item, seen, spellings));
        } else if (type instanceof Class<?> choice && choice.isEnum()) {
            spellings.add("one of: "
                    + Arrays.stream(choice.getEnumConstants())
                            .map(it -> Phrase.code((Enum<?>) it))
                            .sorted()
                            .collect(joining(" ")));
        } else if (type instanceof Class<?> part
                && part.isRecord()
                && !part.isAnnotationPresent(Scalar.class)
                && seen.add(part)) {
            if (!part.isAnnotationPresent(Named.class)) {
                spellings.add("fields: "
                        + Arrays.stream(part.getRecordComponents())
                                .map(it -> Fields.spelling(it.getName()) + (Fields.isRequired(it) ? "" : "?"))
                                .sorted()
                                .collect(joining(" ")));
            }
            Arrays.stream(part.getRecordComponents())
                    .forEach(component -> spell(component.getGenericType(), seen, spellings));
        }
    }

    private static Stream<Approved.Sample> all() {
        return Stream.of(Approved.events(), Approved.commands(), List.of(Approved.closing()))
                .flatMap(List::stream);
    }

    private void assertApproved(Approved.Sample sample, JsonNode written) throws IOException {
        assertThat(Hashes.canonical(written)).isEqualTo(Hashes.canonical(sample.tree()));
        assertThat(Fields.of(sample.type()))
                .as("the fields that %s shows", sample)
                .filteredOn(field -> !written.has(field))
                .isEmpty();
    }
}
