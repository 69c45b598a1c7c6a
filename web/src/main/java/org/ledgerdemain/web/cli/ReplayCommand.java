package org.ledgerdemain.web.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.keys.Bearer;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.history.History;
import org.ledgerdemain.domain.history.Timeline;
import org.ledgerdemain.projections.audit.Markdown;
import org.ledgerdemain.projections.audit.Replay;
import org.ledgerdemain.projections.query.QueryContext;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "replay", description = "Prints an export as the story of play, with no server.")
final class ReplayCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "An export.")
    Path file = Path.of("");

    @Option(names = "--session", paramLabel = "N", description = "One game session, with its recap.")
    @Nullable
    Integer session;

    @Option(names = "--caster", paramLabel = "ID", description = "Only what concerns this caster.")
    @Nullable
    String caster;

    @Option(names = "--recorded", description = "As the ledger stood then, and not as it was corrected.")
    boolean recorded;

    @Option(
            names = "--markdown",
            description = "For pasting into a wiki: escapes names and notes, and leaves out secrets.")
    boolean markdown;

    @Option(names = "--secrets", description = "With --markdown, keeps the secrets in, each marked.")
    boolean secrets;

    @Mixin
    final Output output = new Output();

    @Override
    public void run() {
        ExportFile export = ExportFile.read(file);
        Timeline timeline = export.verified().timeline();
        QueryContext context = QueryContext.folded(
                export.header().campaign(),
                export.games().of(timeline.today()),
                timeline,
                markdown && !secrets ? Audience.everyoneIn(timeline.today()).reader() : Bearer.OWNER.author(),
                recorded ? History.RECORDED : History.CORRECTED);
        UnaryOperator<String> safe = markdown ? Markdown::escape : text -> text.replaceAll("\\p{Cc}+", " ");
        PrintWriter out = output.out();
        if (export.verified().hidden() > 0) {
            out.println(
                    "This is a player's export. Purses, slots and spells below lack whatever its hidden entries did to them.\n");
        }
        if (session == null) {
            Replay.story(context, caster == null ? null : context.holder(caster).value())
                    .forEachOrdered(passage -> out.print(Markdown.line(passage, safe)));
        } else {
            out.print(Markdown.ofSession(context, session, caster, safe));
        }
        out.flush();
    }
}
