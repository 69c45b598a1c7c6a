package org.ledgerdemain.application.campaigns;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.chain.EntryRecorded;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.history.Clerk;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.play.RandomPlay;
import org.ledgerdemain.domain.rulebook.StartCampaign;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;
import org.openjdk.jol.info.GraphLayout;

/** Holds the weight of a campaign to the heap that it takes when it is read from its stored form. */
@Tag("slow")
class FootprintTest {

    private final Game goblins = Office.GAMES.get(GoblinsAndGreatswords.ID);
    private Timeline timeline = Timeline.EMPTY;

    @ParameterizedTest
    @ValueSource(strings = {GoblinsAndGreatswords.ID, StudyScrollsSystem.ID, VancianMagic.ID})
    void randomPlay(String system) {
        start(system);
        timeline = new RandomPlay(1).withMistakes(0).withUndos(0.02).play(timeline, 3_000);

        assertWeighedTruly();
    }

    @Test
    void aRulebookAlone() {
        start(StudyScrollsSystem.ID);

        assertWeighedTruly();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "ж"})
    void longNotes(String letter) {
        startWithIlsa();
        repeat(
                500,
                "{type: ReceiveMoney, caster: ilsa, amount: 1, note: %s}".formatted(letter.repeat(Limits.TEXT_LENGTH)));

        assertWeighedTruly();
    }

    @Test
    void manyEventsInEachEntry() {
        startWithIlsa();
        repeat(1, "{type: AddContact, contact: guild, name: Guild}");
        repeat(40, "{type: Borrow, debtor: ilsa, creditor: guild, amount: 100, interest: {percent: 1, everyDays: 7}}");
        repeat(1_000, "{type: AdvanceClock, days: 7}");

        assertWeighedTruly();
    }

    @Test
    void dawnsOfALargeParty() {
        startWithIlsa();
        repeat(100, "{type: AddCaster, name: Twin, class: mage, level: 5}");
        repeat(500, "{type: BeginDay}");

        assertWeighedTruly();
    }

    private void startWithIlsa() {
        start(GoblinsAndGreatswords.ID);
        repeat(1, "{type: AddCaster, caster: ilsa, name: Ilsa, class: mage, level: 5}");
    }

    private void start(String system) {
        record(
                Office.GAMES.get(system),
                Instruction.of(
                        new StartCampaign("Test", Office.RULEBOOKS.find(system).orElseThrow())));
    }

    private void repeat(int times, String command) {
        Instruction instruction = Office.JSON.readInstruction(Office.tree(command), goblins);
        IntStream.range(0, times).forEach(n -> record(goblins, instruction));
    }

    private void record(Game game, Instruction instruction) {
        var accepted = (Outcome.Accepted) Clerk.preview(game, timeline, Table.GM, instruction);
        timeline = timeline.supposing(accepted.step(), Table.GM);
    }

    private void assertWeighedTruly() {
        List<Stored> stored = timeline.chronicle()
                .entriesAfter(0)
                .flatMap(FootprintTest::stored)
                .toList();
        CampaignStream first = read(stored);
        CampaignStream second = read(stored);
        // What all campaigns share is reached from the first too.
        long held = GraphLayout.parseInstance(first, second).totalSize()
                - GraphLayout.parseInstance(first).totalSize();
        assertThat((double) second.bytes() / held).isBetween(0.85, 1.6);
    }

    private record Stored(String json, Class<?> type) {}

    /** Each entry has an idempotency key, as it has from the pages. */
    private static Stream<Stored> stored(Entry entry) {
        String key = Hashes.of("key " + entry.number());
        EntryRecorded closing = EntryRecorded.hashed(Office.JSON, entry, new Idempotency(key, key), Hashes.GENESIS);
        return Stream.concat(
                entry.step().events().stream()
                        .map(event -> new Stored(Office.JSON.asStored(event).toString(), Event.class)),
                Stream.of(new Stored(Office.JSON.stored().valueToTree(closing).toString(), EntryRecorded.class)));
    }

    private static CampaignStream read(List<Stored> stored) {
        return CampaignStream.empty(Office.freshId())
                .plus(stored.stream().map(FootprintTest::parse).iterator());
    }

    private static Object parse(Stored stored) {
        try {
            return Office.JSON.stored().readValue(stored.json(), stored.type());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
