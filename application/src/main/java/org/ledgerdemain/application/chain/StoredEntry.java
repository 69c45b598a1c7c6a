package org.ledgerdemain.application.chain;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Entry;

/** An entry exactly as it was first stored, whatever its revisions. It is one line of an export. */
public record StoredEntry(ObjectNode line) {
    private static final String EVENTS = "events";
    private static final String SALT = "salt";
    private static final List<String> OUTLINE = List.of("entry", "contentHash", "hash");

    public static StoredEntry of(ObjectNode closing, List<ObjectNode> events) {
        closing.putArray(EVENTS).addAll(events);
        return new StoredEntry(closing);
    }

    public int number() {
        return line.path("entry").intValue();
    }

    public String hash() {
        return line.path("hash").asText();
    }

    public String contentHash() {
        return line.path("contentHash").asText();
    }

    /** Only the number and the two hashes, which is what a player's export shows of an entry with a secret. */
    public StoredEntry hidden() {
        return new StoredEntry(copy().retain(OUTLINE));
    }

    public boolean isHidden() {
        return line.size() == OUTLINE.size() && OUTLINE.stream().allMatch(line::has);
    }

    public String computeContentHash() {
        return Hashes.content(line.path(SALT).asText(), copy().remove(List.of(SALT, "contentHash", "hash")));
    }

    public boolean hasItsContent() {
        try {
            return computeContentHash().equals(contentHash());
        } catch (UncheckedIOException notCanonical) {
            return false;
        }
    }

    /** The fields of its {@link EntryRecorded}. */
    public ObjectNode closing() {
        return copy().without(EVENTS);
    }

    public List<JsonNode> events() {
        return line.path(EVENTS).valueStream().toList();
    }

    /** The entry in today's revisions. */
    public Entry decode(Json json) throws JsonProcessingException {
        var events = new ArrayList<Event>();
        for (JsonNode event : events()) {
            events.add(json.stored().treeToValue(event, Event.class));
        }
        return json.stored().treeToValue(closing(), EntryRecorded.class).closing(events);
    }

    private ObjectNode copy() {
        return line.objectNode().setAll(line);
    }
}
