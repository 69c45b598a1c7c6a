package org.ledgerdemain.web.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.exports.Verifier;
import org.ledgerdemain.domain.history.Entry;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "verify",
        description = "Checks an export with no server. Exits with 0, or with 1 and the first bad entry.")
final class VerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "An export.")
    Path file = Path.of("");

    @Option(
            names = "--seal",
            paramLabel = "HASH",
            description = "The hash of a CloseSession entry, as a player kept it.")
    @Nullable
    String seal;

    @Mixin
    final Output output = new Output();

    @Override
    public Integer call() {
        PrintWriter out = output.out();
        ExportFile export = ExportFile.read(file);
        Verifier.Verified verified = export.verified();
        Optional<Entry> sealed = Optional.ofNullable(seal).flatMap(verified::sealedBy);
        if (seal != null && sealed.isEmpty()) {
            out.println(
                    "No game session in this file has that seal. The past was rewritten, or the seal is mistyped or from another campaign.");
            return CommandLine.ExitCode.SOFTWARE;
        }
        out.println("The chain is sound up to entry " + export.header().entries() + ", whose hash is "
                + export.header().head() + ".");
        sealed.ifPresent(
                entry -> out.println("The seal holds: nothing up to entry " + entry.number() + " has changed."));
        if (verified.hidden() > 0) {
            out.println("This is a player's export, which hides " + verified.hidden()
                    + " of its entries. Only the chain was checked.");
        }
        verified.doubts()
                .forEach(entry ->
                        out.println("Warning: today's rules do not bear out the events of entry " + entry + "."));
        return CommandLine.ExitCode.OK;
    }
}
