package org.ledgerdemain.application.rulebooks;

import java.util.ArrayDeque;
import java.util.List;
import org.ledgerdemain.application.rulebooks.RulebookMistakes.Mistake;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** An alias repeats any amount of a file in two bytes, so the file's own size does not bound the work of reading it. */
final class YamlSize {
    private YamlSize() {}

    static void requireWithinLimits(Node document) {
        var waiting = new ArrayDeque<>(List.of(document));
        int characters = 0;
        for (int seen = 1; !waiting.isEmpty(); seen++) {
            Node node = waiting.remove();
            if (node instanceof ScalarNode scalar) {
                characters += scalar.getValue().length();
            } else if (node instanceof SequenceNode sequence) {
                waiting.addAll(sequence.getValue());
            } else if (node instanceof MappingNode mapping) {
                mapping.getValue().forEach(pair -> waiting.addAll(List.of(pair.getKeyNode(), pair.getValueNode())));
            }
            if (seen + waiting.size() > Limits.RULEBOOK_VALUES || characters > Limits.BODY_BYTES) {
                throw new RulebookMistakes(List.of(new Mistake(
                        1,
                        "",
                        "With each alias written out, a rulebook may have up to %s names and values, and %s characters. Shorten it"
                                .formatted(Phrase.number(Limits.RULEBOOK_VALUES), Phrase.number(Limits.BODY_BYTES)))));
            }
        }
    }
}
