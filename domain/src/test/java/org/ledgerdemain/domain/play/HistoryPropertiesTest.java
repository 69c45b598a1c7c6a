package org.ledgerdemain.domain.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.domains.Domain;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.clock.GameSession;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.history.Entry;
import org.ledgerdemain.domain.history.EntryStatus;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Instruction;
import org.ledgerdemain.domain.history.Moment;
import org.ledgerdemain.domain.history.Outcome;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.domain.history.Undo;
import org.ledgerdemain.domain.history.Vantage;
import org.ledgerdemain.domain.secrecy.SecrecyCommand;

/** What the timeline promises, whatever is played and however it is mended. */
@Tag("simulation")
@Domain(Seeded.Campaigns.class)
@PropertyDefaults(tries = 8, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
@Tag("slow")
class HistoryPropertiesTest {
    private static final int ENTRIES = 150;

    @Property(seed = "1")
    void theRecordedStateIsWhatWasLiveThen(@ForAll Seeded campaign) {
        List<Timeline> live = campaign.played(campaign.mender(), ENTRIES);
        Timeline today = live.get(ENTRIES - 1);
        for (Timeline then : live) {
            Timeline recorded = today.asRecordedAt(then.size());
            assertThat(recorded.today()).isEqualTo(then.today());
            assertThat(statuses(recorded, then.size())).isEqualTo(statuses(then, then.size()));
        }
    }

    @Property(seed = "2", tries = 16)
    void theCorrectedStateIsThatOfAFreshCampaignGivenTheCorrectedCommands(@ForAll Seeded campaign) {
        Timeline mended = campaign.mender().play(campaign.start(), ENTRIES);
        Timeline fresh = Timeline.EMPTY;
        for (Step step : new NaiveHistory(entries(mended)).steps()) {
            if (step.command().command() instanceof SecrecyCommand.RevealEntry) {
                // The entry that it names has another number in the fresh campaign, or none yet.
                fresh = fresh.plus(fresh.draft(step, mended.newest().by(), Instant.EPOCH));
            } else {
                fresh = campaign.after(fresh, step.command());
            }
            assertThat(fresh.newest().step().events()).isEqualTo(step.events());
            assertThat(step.overrides()).containsAll(fresh.newest().step().overrides());
        }
        assertThat(mended.today()).isEqualTo(fresh.today());
    }

    @Property(seed = "3")
    void anyCommandFollowedByUndoLeavesAllAsItWas(@ForAll Seeded campaign) {
        List<Timeline> live = campaign.played(campaign.mender(), ENTRIES);
        for (int entry = 2; entry <= ENTRIES; entry++) {
            Timeline done = live.get(entry - 1);
            if (!(done.newest().command() instanceof Undo)) {
                Timeline undone = campaign.after(done, new Undo());
                assertSameGame(undone, live.get(entry - 2));
                assertThat(undone.chronicle().statusOf(entry)).isEqualTo(EntryStatus.STRUCK);
            }
        }
    }

    @Property(seed = "4")
    void undoAfterUndoWalksBackToTheStart(@ForAll Seeded campaign) {
        List<Timeline> live = campaign.played(campaign.mender(), ENTRIES);
        var undoable = new ArrayDeque<Integer>();
        for (Entry entry : entries(live.get(ENTRIES - 1))) {
            if (entry.command() instanceof Undo) {
                undoable.pop();
            } else {
                undoable.push(entry.number());
            }
        }
        Timeline timeline = live.get(ENTRIES - 1);
        while (undoable.size() > 1) {
            timeline = campaign.after(timeline, new Undo());
            assertSameGame(timeline, live.get(undoable.pop() - 2));
        }
        assertThat(timeline.today()).isEqualTo(campaign.start().today());
    }

    @Property(seed = "5")
    void loadingInAnyBatchesEqualsAddingOneByOne(@ForAll Seeded campaign) {
        Timeline oneByOne = campaign.mender().play(campaign.start(), ENTRIES);
        List<Entry> entries = entries(oneByOne);
        int cut = new Chance(campaign.seed()).between(1, ENTRIES);
        Timeline inTwo = Timeline.EMPTY.plus(entries.subList(0, cut)).plus(entries.subList(cut, entries.size()));

        for (Timeline loaded : List.of(Timeline.EMPTY.plus(entries), inTwo)) {
            assertSameGame(loaded, oneByOne);
            assertThat(loaded.beatsFrom(cut).toList())
                    .isEqualTo(oneByOne.beatsFrom(cut).toList());
        }
    }

    @Property(seed = "6")
    void correctedMomentsAgreeWithANaiveFold(@ForAll Seeded campaign) {
        Timeline timeline = campaign.mender().play(campaign.start(), ENTRIES);
        List<NaiveHistory.Point> points = new NaiveHistory(entries(timeline)).points();
        int today = GameTime.now(timeline.today()).day();

        assertThat(timeline.beatsFrom(1).map(beat -> beat.entry().number()).toList())
                .isEqualTo(points.stream().map(NaiveHistory.Point::entry).toList());
        IntStream.rangeClosed(1, timeline.size() + 1)
                .forEach(entry -> assertThat(seen(timeline, new Moment.AfterEntry(entry), History.CORRECTED))
                        .isEqualTo(NaiveHistory.last(points, point -> point.entry() == entry)));
        IntStream.rangeClosed(1, GameSession.nextNumber(timeline.today()))
                .forEach(session -> assertThat(seen(timeline, new Moment.EndOfSession(session), History.CORRECTED))
                        .isEqualTo(NaiveHistory.last(
                                points, point -> isOpen(point.before(), session) || isOpen(point.after(), session))));
        IntStream.rangeClosed(1, today + 1)
                .forEach(day -> assertThat(seen(timeline, new Moment.EndOfDay(day), History.CORRECTED))
                        .isEqualTo(NaiveHistory.last(
                                points,
                                point -> day <= today
                                        && GameTime.now(point.after()).day() <= day)));
    }

    @Property(seed = "7")
    void recordedMomentsAgreeWithWhatWasLive(@ForAll Seeded campaign) {
        List<Timeline> live = campaign.played(campaign.mender(), ENTRIES);
        Timeline timeline = live.get(ENTRIES - 1);
        List<NaiveHistory.Point> points = IntStream.range(0, ENTRIES)
                .mapToObj(i -> new NaiveHistory.Point(
                        i + 1,
                        i == 0 ? Campaign.UNSTARTED : live.get(i - 1).today(),
                        live.get(i).today()))
                .toList();
        int furthest = live.stream()
                .mapToInt(then -> GameTime.now(then.today()).day())
                .max()
                .orElseThrow();

        IntStream.rangeClosed(1, 20)
                .forEach(session -> assertThat(seen(timeline, new Moment.EndOfSession(session), History.RECORDED))
                        .isEqualTo(NaiveHistory.last(
                                points,
                                point -> isOpen(point.after(), session)
                                        || (isOpen(point.before(), session)
                                                && GameSession.open(point.after())
                                                        .isEmpty()))));
        IntStream.rangeClosed(1, furthest + 1)
                .forEach(day -> assertThat(seen(timeline, new Moment.EndOfDay(day), History.RECORDED))
                        .isEqualTo(NaiveHistory.last(
                                points,
                                point -> day <= furthest
                                        && GameTime.now(point.after()).day() <= day)));
    }

    /** So a check of the ledger, which decides each recorded command again, finds nothing to warn of. */
    @Property(seed = "8")
    void aRecordedCommandGivesItsEntryAgain(@ForAll Seeded campaign) {
        List<Timeline> live = campaign.played(campaign.mender(), ENTRIES);
        for (int entry = 2; entry <= ENTRIES; entry++) {
            Step step = live.get(entry - 1).newest().step();
            assertThat(campaign.decide(live.get(entry - 2), step.command())).isEqualTo(new Outcome.Accepted(step));
        }
    }

    /** Among them stale commands, which name things that have been struck since or are not yet made. */
    @Property(seed = "9")
    void noCommandEverThrows(@ForAll Seeded campaign) {
        List<Timeline> live =
                campaign.played(campaign.mender().withMistakes(0.3).withOverrides(0.3), ENTRIES);
        var chance = new Chance(campaign.seed());
        for (Timeline timeline : live) {
            Instruction stale = chance.oneOf(live).newest().step().command();
            for (Instruction instruction : List.of(stale, stale.overriding("Why not"))) {
                if (campaign.decide(timeline, instruction) instanceof Outcome.Accepted) {
                    assertThat(campaign.after(timeline, instruction).size()).isEqualTo(timeline.size() + 1);
                }
            }
        }
    }

    private static void assertSameGame(Timeline actual, Timeline expected) {
        assertThat(actual.today()).isEqualTo(expected.today());
        assertThat(statuses(actual, expected.size())).isEqualTo(statuses(expected, expected.size()));
        assertThat(steps(actual, expected.size())).isEqualTo(steps(expected, expected.size()));
    }

    private static List<EntryStatus> statuses(Timeline timeline, int upTo) {
        return IntStream.rangeClosed(1, upTo)
                .mapToObj(timeline.chronicle()::statusOf)
                .toList();
    }

    private static List<List<Step>> steps(Timeline timeline, int upTo) {
        return IntStream.rangeClosed(1, upTo)
                .mapToObj(timeline.chronicle()::stepsOf)
                .toList();
    }

    private static List<Entry> entries(Timeline timeline) {
        return timeline.chronicle().entriesAfter(0).toList();
    }

    private static Optional<Campaign> seen(Timeline timeline, Moment moment, History history) {
        return Vantage.of(timeline, moment, history).map(Vantage::campaign);
    }

    private static boolean isOpen(Campaign campaign, int session) {
        return GameSession.open(campaign)
                .filter(open -> open.number() == session)
                .isPresent();
    }
}
