package org.ledgerdemain.projections.story;

import java.util.Arrays;
import java.util.stream.Stream;
import org.ledgerdemain.domain.downtime.BeginWork;
import org.ledgerdemain.domain.downtime.QueueEvent;
import org.ledgerdemain.domain.downtime.QueuedWork;

/** Work in a queue. */
final class QueueWords {
    private QueueWords() {}

    static void enterIn(Sentences words) {
        words.add(
                QueueEvent.WorkQueued.class,
                (it, n) -> say(
                                n,
                                it,
                                "{} queues {}{}.",
                                it.command() instanceof BeginWork work
                                        ? ": " + DowntimeWords.terms(n, work.receipt())
                                        : "")
                        .asideIf(n.step().events().contains(new QueueEvent.QueuedWorkBegun(it.work()))));
        words.add(
                QueueEvent.QueuedWorkMoved.class,
                (it, n) -> it.before() == null
                        ? say(n, it, "{} moves {} to the end of the queue.")
                        : say(n, it, "{} moves {} ahead of {} in the queue.", it.before()));
        words.add(QueueEvent.QueuedWorkDropped.class, (it, n) -> say(n, it, "{} drops {} from the queue."));
        words.add(
                QueueEvent.QueuedWorkHeld.class,
                (it, n) -> say(n, it, "{}'s queue waits at {}: {}.", it.code().replace('-', ' ')));
        words.add(
                QueueEvent.QueuedWorkBegun.class,
                (it, n) -> say(n, it, "{} takes {} from the queue.")
                        .about(Figure.of(it.work().asProject()))
                        .asAside());
    }

    /** The template's first two blanks are the worker and the work. */
    private static Sentence say(Narrator n, QueueEvent event, String template, Object... more) {
        Stream<Object> first =
                Stream.of(QueuedWork.ALL.get(n.after(), event.work()).caster(), event.work());
        return n.say(template, Stream.concat(first, Arrays.stream(more)).toArray())
                .about(Figure.of(event.work()));
    }
}
