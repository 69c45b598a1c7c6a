package org.ledgerdemain.application.imports;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ledgerdemain.application.imports.formats.SourceFile;
import org.ledgerdemain.application.imports.reading.ParsedFile;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.RefusedException;

/** What the sender says that some files hold. */
public enum ImportKind {
    SPELLS,
    ROSTER,
    FOUNDRY,
    CALENDAR,
    /** The ledger works it out. */
    ANY;

    /** Those that a URL can name. */
    public static final List<ImportKind> NAMED = List.of(SPELLS, ROSTER, FOUNDRY, CALENDAR);

    public static Optional<ImportKind> named(String code) {
        return NAMED.stream().filter(kind -> Phrase.code(kind).equals(code)).findFirst();
    }

    /**
     * What the files would do to the campaign as it stands.
     *
     * @param answers by the name of the question, with several choices joined by commas
     * @throws RefusedException if a file cannot be read at all
     */
    public ParsedFile read(List<SourceFile> files, Map<String, String> answers, Game game, Campaign campaign) {
        return Intake.read(this, files, answers, game, campaign);
    }
}
