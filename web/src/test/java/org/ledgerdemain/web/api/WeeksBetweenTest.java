package org.ledgerdemain.web.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** Other work, queues and reminders through the API: at a past moment, to a player, and in the files. */
class WeeksBetweenTest {
    private final TestCampaign gm = TestCampaign.of(TestCampaign.SCROLLS);
    private TestCampaign player;

    @BeforeEach
    void threeScribingsWith250() {
        gm.play("""
            {type: 'AddCaster', caster: 'maro', name: 'Maro', class: 'magic-user', level: 3, purse: 250}
            {type: 'AddMember', member: 'bors', name: 'Bors', purse: 90}
            {type: 'AddContact', contact: 'duke', name: 'The Duke'}
            """);
        player = gm.as("player", "maro");
        player.play("{type: 'BeginScribing', caster: 'maro', spell: 'sleep'}");
        player.play(
                "{type: 'QueueWork', command: {type: 'BeginScribing', caster: 'maro', spell: 'light'}}\n".repeat(2));
    }

    @Test
    void aQueueSaysWhatWillBeginAndWhyTheRestWillNot() {
        Reply before = player.get("/queue");
        assertThat(before.at("/items/0/begins/day").asInt()).isEqualTo(8);
        assertThat(before.at("/items/0/cost").asInt()).isEqualTo(100);
        assertThat(before.each("reason"))
                .containsExactly("", "Maro has 50 gp and the work takes 100 gp. Borrow 50 gp, or spend less.");
        assertThat(before.each("held")).containsOnly("false");

        Reply moved = gm.play("{type: 'AdvanceClock', days: 21}");

        assertThat(moved.at("/details").toString())
                .containsSubsequence(
                        "moves on 21 days, to day 22",
                        "ends on day 8",
                        "Maro begins scribing Light",
                        "ends on day 15",
                        "queue waits");
        assertThat(player.get("/queue").each("held")).containsExactly("true");
        assertThat(player.get("/queue?day=7").each("place")).containsExactly("1", "2");
        assertThat(player.get("/casters/maro?day=10").at("/purse").asInt()).isEqualTo(50);
        assertThat(page(player, "")).contains("held up", "Borrow 50 gp");
        assertThat(page(player, "/casters/maro")).containsSubsequence("Queued", "scribing Light", "held up");
        assertThat(player.get("/tables/queue.csv?day=1").text().replace("\"", ""))
                .contains("maro,Maro,1,scribing Light,8,Day 8,15,Day 15,100");
    }

    @Test
    void workThatWasQueuedInSecretBeginsInSecret() {
        gm.play("""
            {type: 'BeginWork', caster: 'bors', title: 'Sword drill', days: 2}
            {type: 'QueueWork', command: {type: 'BeginWork', caster: 'bors', title: 'Spying', days: 2, cost: 5}, secret: true}
            {type: 'RecordNote', text: 'Blackmail', dueDay: 3, dues: {debtor: 'bors', creditor: 'duke', amount: 4321}, secret: true}
            {type: 'RecordNote', text: 'Ambush', dueDay: 2, everyDays: 2, secret: true}
            {type: 'AdvanceClock', days: 9}
            """);
        Function<TestCampaign, String> all = reader -> Stream.of(
                                "/entries",
                                "/queue",
                                "/queue?day=1",
                                "/notes",
                                "/agenda",
                                "/downtime",
                                "/debts",
                                "/export",
                                "/export.journal",
                                "/tables/queue.csv?day=1",
                                "/tables/notes.csv")
                        .map(route -> reader.get(route).expect(200).text().replaceAll("\\p{XDigit}{12,}", ""))
                        .collect(joining())
                + page(reader, "/downtime")
                + page(reader, "/casters/bors?day=1")
                + page(reader, "");

        assertThat(all.apply(gm)).contains("Spying", "Blackmail", "Ambush", "4,321");
        assertThat(Stream.of("/queue?day=1", "/notes", "/agenda")
                        .flatMap(route -> gm.get(route).each("hidden").stream()))
                .contains("true");
        assertThat(page(gm, "/downtime")).containsPattern("Ambush”.</span>\\s*<span class=\"tag secret\">");
        assertThat(all.apply(player)).contains("Sword drill").doesNotContain("Spying", "Blackmail", "Ambush", "4,321");
    }

    @Test
    void aMoveDoesNotTellTheDayOfASecretThatItPasses() {
        gm.play("""
            {type: 'Borrow', debtor: 'bors', creditor: 'duke', amount: 100, interest: {percent: 1, everyDays: 1}}
            {type: 'RecordNote', text: 'Ambush', dueDay: 19, secret: true}
            """);
        int move = gm.play("{type: 'AdvanceClock', days: 40}").at("/entry").asInt();
        Function<TestCampaign, String> all =
                reader -> Stream.of("/entries/" + move, "/debts", "/downtime", "/casters/maro/statement")
                        .map(route -> reader.get(route).expect(200).text())
                        .collect(joining());

        assertThat(all.apply(gm)).contains("day 19", "\"day\":19");
        assertThat(all.apply(player))
                .contains("moves on 40 days", "Interest of 40 gp")
                .doesNotContain("day 19", "\"day\":19");
    }

    @Test
    void theBooksDateEachPaymentOfAMoveByItsOwnDay() {
        gm.play("{type: 'AdvanceClock', days: 21}");

        assertThat(gm.get("/export.journal").text()).containsPattern("\\d-01-08 .*Maro pays 100 gp for scribing Light");
    }

    @Test
    void theLongestRunOfRemindersIsStoredWhole() {
        gm.play("""
            {type: 'RecordNote', id: 'rent', text: 'Rent', dueDay: 2, everyDays: 1, dues: {debtor: 'bors', creditor: 'duke', amount: 1}}
            {type: 'AdvanceClock', days: %d}
            {type: 'DismissReminder', reminder: 'rent', forGood: true}
            """.formatted(Limits.REMINDERS_IN_A_MOVE));

        assertThat(gm.get("/debts").at("/items")).hasSize(100);
        assertThat(gm.get("/verify").at("/sound").asBoolean()).isTrue();
    }

    @Test
    void theTableSaysWhatIsOverdue() {
        gm.play("""
            {type: 'RecordNote', text: 'The duke wants an answer', dueDay: 20}
            {type: 'RecordNote', text: 'Rent', dueDay: 3, dues: {debtor: 'bors', creditor: 'duke', amount: 15}}
            {type: 'AdvanceClock', days: 27}
            """);

        assertThat(page(gm, ""))
                .containsSubsequence(
                        "25 days overdue",
                        "Bors owes The Duke 15 gp for “Rent”.",
                        "8 days overdue",
                        "The duke wants an answer");
        assertThat(gm.get("/agenda").each("party")).containsExactly("bors", "0-nobody");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {type: 'SpendMoney', caster: 'maro', amount: 1}                      | command must be a command that begins a project
        {type: 'BeginScribing', caster: 'maro', spell: 'light', note: 'Hm'}  | command takes no note
        {type: 'BeginScribing', caster: 'maro'}                              | command.spell
        """)
    void onlyWorkIsQueued(String command, String cause) {
        assertThat(gm.command("{type: 'QueueWork', command: " + command + "}").problem(400, "invalid-field"))
                .contains(cause);
    }

    private static String page(TestCampaign reader, String path) {
        return reader.client().get("/c/" + reader.id() + path).expect(200).text();
    }
}
