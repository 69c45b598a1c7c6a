package org.ledgerdemain.web.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ledgerdemain.application.exports.ExportHeader;
import org.ledgerdemain.application.exports.ExportReader;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.application.json.Json;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.web.terminal.TerminalProgress;

/** An export on disk, checked and folded with no server. */
record ExportFile(Games games, ExportHeader header, Verifier.Verified verified) {
    static ExportFile read(Path file) {
        Games games = Games.installed();
        var json = new Json(games);
        try (InputStream in = Files.newInputStream(file);
                var progress = new TerminalProgress("Checking")) {
            var reader = new ExportReader(json, in);
            ExportHeader header = reader.header();
            return new ExportFile(
                    games,
                    header,
                    Verifier.verify(
                            games, json, header, reader, entry -> progress.reach(entry.number(), header.entries())));
        } catch (IOException | UncheckedIOException e) {
            throw new CannotOpen("The file " + file + " cannot be read. Check its path.");
        }
    }
}
