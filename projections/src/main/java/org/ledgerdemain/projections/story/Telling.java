package org.ledgerdemain.projections.story;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.downtime.Term;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.history.Step;
import org.ledgerdemain.domain.secrecy.Secrets;
import org.ledgerdemain.domain.secrecy.Visibility;
import org.ledgerdemain.projections.secrecy.Retelling;
import org.ledgerdemain.projections.secrecy.Text;

/**
 * One event of a beat with its sentence, and the campaign on both sides of it.
 *
 * @param visibility of the sentence
 * @param inFull of the event itself, whose lists and receipts may hold a hidden thing that the sentence does not name
 */
public record Telling(
        Event event,
        Sentence sentence,
        Text text,
        @Nullable ToldClause clause,
        Visibility visibility,
        Visibility inFull,
        Campaign before,
        Campaign after) {
    public static List<Telling> of(Game game, Beat beat) {
        Step step = beat.step();
        if (step == null) {
            return List.of();
        }
        List<Visibility> visibilities = beat.secrecy().ofEvents();
        var tellings = new ArrayList<Telling>();
        Campaign state = beat.before();
        for (Event event : step.events()) {
            Campaign before = state;
            Campaign after = before.evolve(List.of(event));
            // The state after the whole step knows a caster whom a later event of the step adds.
            boolean early = !Mentions.direct(event).stream().allMatch(id -> id.existsIn(after));
            Sentence sentence = Sentences.of(event, new Narrator(game, step, before, early ? beat.after() : after));
            var retelling = new Retelling<>(sentence, before, relabel -> {
                Campaign told = relabel.apply(before);
                Campaign named = early ? relabel.apply(beat.after()) : told.evolve(List.of(event));
                return Sentences.of(event, new Narrator(game, step, told, named));
            });
            ToldClause clause = sentence.clause() == null || sentence.aside()
                    ? null
                    : new ToldClause(
                            retelling.of(it -> requireNonNull(it.clause()).subject()),
                            retelling.of(it -> requireNonNull(it.clause()).words()),
                            sentence.clause().ofSeveral());
            Visibility whole = visibilities.get(tellings.size());
            Visibility words = sentence.counts() ? beat.secrecy().ofSubjects(event) : whole;
            tellings.add(new Telling(
                    event,
                    sentence,
                    retelling.of(Sentence::words),
                    clause,
                    words,
                    whole.and(ofReceipts(event, beat.after())),
                    before,
                    after));
            state = after;
        }
        return tellings;
    }

    /** Of each of the beat's events, with no word of it told. */
    public static List<Visibility> ofEach(Beat beat) {
        List<Visibility> own = beat.step() == null ? List.of() : beat.secrecy().ofEvents();
        return IntStream.range(0, own.size())
                .mapToObj(i -> own.get(i).and(ofReceipts(beat.events().get(i), beat.after())))
                .toList();
    }

    /** Of the whole step, with no word of it told. */
    public static Visibility ofAll(Beat beat) {
        return beat.step() == null
                ? Visibility.OPEN
                : ofEach(beat).stream().reduce(beat.secrecy().ofCommand(), Visibility::and);
    }

    private static Visibility ofReceipts(Event event, Campaign campaign) {
        return Secrets.in(campaign)
                .ofNaming(
                        Mentions.of(Term.class, event).stream()
                                .flatMap(term -> Wording.subjectOf(campaign, term).stream()),
                        campaign);
    }
}
