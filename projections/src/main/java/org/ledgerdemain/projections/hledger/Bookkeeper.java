package org.ledgerdemain.projections.hledger;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.domain.clock.GameTime;
import org.ledgerdemain.domain.downtime.DowntimeEvent.ProjectTimeUp;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.domain.money.DebtEvent;
import org.ledgerdemain.domain.money.MoneyEvent;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.story.Telling;

/** Turns the steps of a timeline into transactions, for one reader. Secrecy hides a movement's story, never the movement. */
final class Bookkeeper {
    private static final int SENTENCES = 5;

    private final QueryContext context;
    private final JournalText text;
    /** Held back until the day ends or something is told, so that no transaction shows what one secret entry did to whom. */
    private final List<Movement> untold = new ArrayList<>();

    private int day = 1;

    Bookkeeper(QueryContext context, boolean unicode) {
        this.context = context;
        this.text = new JournalText(context.campaign(), unicode);
    }

    String open() {
        return text.heading(PurseHolder.all(context.campaign())
                .filter(caster -> context.sees(caster.id()))
                .toList());
    }

    String post(Beat beat) {
        if (beat.step() == null) {
            return "";
        }
        var written = new StringBuilder();
        postMoney(beat, written);
        written.append(passTo(beat.time().day()));
        postHours(beat, context.audience().isTold(beat), written);
        return written.toString();
    }

    String close() {
        return settleUntold() + text.declarations();
    }

    private void postMoney(Beat beat, StringBuilder written) {
        if (beat.events().stream()
                .noneMatch(event -> event instanceof MoneyEvent
                        || event instanceof DebtEvent
                        || Movement.newBooks(event).isPresent())) {
            return;
        }
        // C21, C22: money can move on several days inside one move of the clock.
        Telling.of(context.game(), beat).stream()
                .collect(groupingBy(telling -> GameTime.now(telling.after()).day(), TreeMap::new, Collectors.toList()))
                .forEach((itsDay, tellings) -> postDay(beat, itsDay, tellings, written));
    }

    private void postDay(Beat beat, int itsDay, List<Telling> tellings, StringBuilder written) {
        Campaign end = tellings.get(tellings.size() - 1).after();
        var told = new ArrayList<Movement>();
        var hidden = new ArrayList<Movement>();
        var sentences = new ArrayList<Telling>();
        for (Telling telling : tellings) {
            List<Movement> movements =
                    Movement.of(telling, end).filter(this::isKept).toList();
            boolean open = context.audience().passes(telling.visibility());
            (open ? told : hidden).addAll(movements);
            if (open && !movements.isEmpty()) {
                sentences.add(telling);
            }
        }
        if (!told.isEmpty() || !hidden.isEmpty()) {
            written.append(passTo(itsDay));
        }
        if (!told.isEmpty()) {
            boolean onlyAsides = sentences.stream().allMatch(it -> it.sentence().aside());
            String words = brief(sentences.stream()
                    .filter(it -> onlyAsides || !it.sentence().aside())
                    .map(it -> it.text().to(context.audience()))
                    .toList());
            written.append(settleUntold())
                    .append(text.transaction(day, beat.entry().number(), words, told, hidden));
        }
        hidden.forEach(movement -> untold.add(movement.untold()));
    }

    private void postHours(Beat beat, boolean open, StringBuilder written) {
        Campaign after = beat.after();
        Stream<ProjectId> finished =
                Lists.only(ProjectTimeUp.class, beat.events()).map(ProjectTimeUp::project);
        List<Project> worked = Stream.concat(
                        Stream.of(beat.before(), after)
                                .flatMap(campaign -> Project.ALL.open(campaign).stream())
                                .map(Project::id),
                        finished)
                .distinct()
                .map(id -> Project.ALL.get(after, id))
                .filter(project -> isKept(Movement.hoursOf(project, beat)))
                .toList();
        List<Movement> movements =
                worked.stream().map(project -> Movement.hoursOf(project, beat)).toList();
        if (!open) {
            untold.addAll(movements);
        } else if (!movements.isEmpty()) {
            String words = brief(worked.stream()
                    .map(project -> Phrase.of(
                            context.audience().view(after), "{} spends time on {}.", project.caster(), project.id()))
                    .toList());
            written.append(settleUntold())
                    .append(text.transaction(day, beat.entry().number(), words, movements, List.of()));
        }
    }

    private String passTo(int next) {
        String settled = next > day ? settleUntold() : "";
        day = next;
        return settled;
    }

    private String settleUntold() {
        Map<String, List<Movement>> byAccount =
                untold.stream().collect(groupingBy(Movement::account, TreeMap::new, Collectors.toList()));
        untold.clear();
        return byAccount.values().stream()
                .map(movements -> text.transaction(day, null, "Untold", movements, List.of()))
                .collect(joining());
    }

    private boolean isKept(Movement movement) {
        return movement.amount() != 0 && context.sees(movement.whose()) && context.sees(movement.thing());
    }

    private static String brief(List<String> sentences) {
        return sentences.stream().limit(SENTENCES).collect(joining(" "))
                + (sentences.size() > SENTENCES ? " And more." : "");
    }
}
