package com.example.chronicle;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ledgerdemain.domain.clock.ClockEvent.SessionClosed;
import org.ledgerdemain.domain.clock.ClockEvent.SessionOpened;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Subscriber;

/** Keeps each campaign's story, as the players know it, in a Markdown file. */
public final class Chronicle implements Subscriber {
    private final Path folder = Path.of(System.getenv().getOrDefault("CHRONICLE_FOLDER", "chronicles"));

    @Override
    public String name() {
        return "chronicle";
    }

    @Override
    public From from() {
        return From.START;
    }

    @Override
    public void onEntry(Notice notice) throws IOException {
        Path file = Files.createDirectories(folder).resolve(notice.campaign() + ".md");
        // An entry may come twice, so each line carries the mark by which it is known again.
        String mark = "<!-- " + notice.hash() + " -->";
        if (Files.exists(file) && Files.readString(file).contains(mark)) {
            return;
        }
        var text = new StringBuilder();
        if (notice.events().get(0) instanceof SessionOpened opened) {
            text.append("\n## Game session " + opened.session() + "\n\n");
        }
        String words = notice.summary().replaceAll("\\s+", " ").replaceAll("[\\\\`*_\\[<&]", "\\\\$0");
        text.append("- **Day " + notice.time().day() + ".** " + words + " " + mark + "\n");
        if (notice.events().get(0) instanceof SessionClosed) {
            text.append("\nSeal: `" + notice.hash() + "`\n\n");
        }
        Files.writeString(file, text, CREATE, APPEND, SYNC);
    }
}
