package org.ledgerdemain.application.json;

import com.fasterxml.jackson.databind.util.StdConverter;
import org.ledgerdemain.domain.rulebook.Rulebook;

/** What the journal shows of the rulebook in entry 1. The whole of it has a route of its own. */
record RulebookTitle(String system, String title) {
    static final class Of extends StdConverter<Rulebook, RulebookTitle> {
        @Override
        public RulebookTitle convert(Rulebook rulebook) {
            return new RulebookTitle(rulebook.system(), rulebook.title());
        }
    }
}
