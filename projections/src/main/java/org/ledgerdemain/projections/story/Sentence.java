package org.ledgerdemain.projections.story;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one event has to say.
 *
 * @param aside whether an entry's summary leaves it out, since another event of the entry says as much
 * @param counts whether it only counts the things that the event lists, and so names none of them
 * @param leads whether the summary begins with it, though its event comes later
 * @param figures those whose history it belongs to
 */
public record Sentence(String words, boolean aside, boolean counts, boolean leads, List<Figure> figures) {
    public Sentence about(Figure... more) {
        return new Sentence(
                words,
                aside,
                counts,
                leads,
                Stream.concat(figures.stream(), Arrays.stream(more)).toList());
    }

    public Sentence asAside() {
        return asideIf(true);
    }

    public Sentence asideIf(boolean condition) {
        return new Sentence(words, condition, counts, leads, figures);
    }

    public Sentence counting() {
        return new Sentence(words, aside, true, leads, figures);
    }

    public Sentence leadingIf(boolean condition) {
        return new Sentence(words, aside, counts, condition, figures);
    }
}
