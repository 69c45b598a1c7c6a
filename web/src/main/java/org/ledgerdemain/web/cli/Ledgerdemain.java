package org.ledgerdemain.web.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import org.ledgerdemain.application.exports.BadEntry;
import org.ledgerdemain.application.store.CannotOpen;
import org.ledgerdemain.domain.RefusedException;
import picocli.CommandLine;

/** The program. */
@CommandLine.Command(
        name = "ledgerdemain",
        description = "A ledger of magic for old-school tabletop campaigns.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Ledgerdemain.Version.class,
        subcommands = {
            ServeCommand.class,
            DemoCommand.class,
            VerifyCommand.class,
            ReplayCommand.class,
            OwnerKeyCommand.class,
            MoveCommand.class,
            RestoreCommand.class
        })
public final class Ledgerdemain {
    private Ledgerdemain() {}

    public static void main(String[] arguments) {
        // Axon would otherwise advertise, and call home for updates.
        System.setProperty("disable-axoniq-console-message", "true");
        System.setProperty("axoniq.update-checker.disabled", "true");
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), arguments));
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new Ledgerdemain())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, given) -> {
                    err.println(mistake.getMessage() + ". See: "
                            + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof CannotOpen
                            || failure instanceof BadEntry
                            || failure instanceof RefusedException)) {
                        throw failure;
                    }
                    // That an export does not verify is the command's result, and not its failure.
                    (failure instanceof BadEntry ? out : err).println(failure.getMessage());
                    return CommandLine.ExitCode.SOFTWARE;
                })
                .execute(arguments);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Ledgerdemain "
                        + requireNonNullElse(
                                Ledgerdemain.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
