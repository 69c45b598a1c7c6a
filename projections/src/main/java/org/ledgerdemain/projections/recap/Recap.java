package org.ledgerdemain.projections.recap;

import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.history.Beat;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.story.Wording;

/** What was won, lost and learned in a stretch of play, and what it left open. A topic with nothing to say is left out. */
public record Recap(List<Paragraph> paragraphs) {
    private static final int MOST_SENTENCES = 12;

    /** In the order in which they are read. */
    public enum Topic {
        WON,
        LOST,
        LEARNED,
        OWED,
        STILL_RUNNING,
        COMING_DUE;

        /** Whether it tells what was done, and not how things stood at the end. */
        public boolean isOfDeeds() {
            return this == WON || this == LOST || this == LEARNED;
        }
    }

    /** The sentences on one topic. */
    public record Paragraph(Topic topic, String title, List<String> sentences) {
        static Paragraph of(Topic topic, List<String> sentences) {
            int rest = sentences.size() - MOST_SENTENCES;
            return new Paragraph(
                    topic,
                    Wording.spaced(Phrase.code(topic)),
                    rest < 2
                            ? sentences
                            : Lists.plus(
                                    sentences.subList(0, MOST_SENTENCES), "And " + Phrase.number(rest) + " more."));
        }

        public String inWords() {
            return String.join(" ", sentences);
        }
    }

    /** Of these beats, which lead up to that state. */
    public static Recap of(Game game, Stream<Beat> beats, SeenCampaign end) {
        var deeds = new Deeds(end);
        beats.forEachOrdered(beat -> DeedWords.note(game, beat, deeds));
        return new Recap(Stream.of(Topic.values())
                .map(topic -> Paragraph.of(
                        topic,
                        switch (topic) {
                            case WON, LOST, LEARNED -> deeds.sentences(topic);
                            case OWED -> OpenMatters.owed(end);
                            case STILL_RUNNING -> OpenMatters.running(end);
                            case COMING_DUE -> OpenMatters.comingDue(end);
                        }))
                .filter(paragraph -> !paragraph.sentences().isEmpty())
                .toList());
    }
}
