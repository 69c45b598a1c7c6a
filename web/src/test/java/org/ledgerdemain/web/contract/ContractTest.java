package org.ledgerdemain.web.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Generated;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestService;

/** Holds the product to what {@code docs/contract} promises. {@code -Drewrite} writes in what is new, and never a break. */
@Tag(Generated.TAG)
class ContractTest {
    static final Path FOLDER = Folders.PROJECT.resolve("docs/contract");

    private final Client stranger = TestService.shared().stranger();

    @Test
    void theOpenApiDocument() throws IOException {
        hold("openapi.json", stranger.get("/api/v1/openapi.json").expect(200).json());
    }

    @Test
    void theSchemaOfEachEvent() throws IOException {
        ObjectNode schemas = JsonNodeFactory.instance.objectNode();
        stranger.get("/api/v1/events?limit=1000")
                .expect(200)
                .at("/items")
                .forEach(type -> schemas.set(
                        type.get("name").asText(),
                        stranger.get(type.get("schema").asText()).expect(200).json()));
        hold("events.json", schemas);
    }

    @Test
    void thePublicSignaturesOfTheDomain() throws IOException {
        hold("java.txt", Signatures.ofTheDomain());
    }

    @Test
    void theCommandsAndFlagsOfTheProgram() throws IOException {
        hold("command-line.txt", Signatures.ofTheCommandLine());
    }

    private static void hold(String name, JsonNode now) throws IOException {
        JsonNode promised = Reply.parse(Folders.read(FOLDER.resolve(name)));
        assertThat(Breaks.between(promised, now))
                .as("what would break a client")
                .isEmpty();
        Generated.hold(
                FOLDER.resolve(name),
                Additions.to(promised, now).toPrettyString().lines().toList());
    }

    private static void hold(String name, List<String> now) throws IOException {
        assertThat(Files.readAllLines(FOLDER.resolve(name)).stream().filter(Predicate.not(Set.copyOf(now)::contains)))
                .as("what a program would miss")
                .isEmpty();
        Generated.hold(FOLDER.resolve(name), now);
    }
}
