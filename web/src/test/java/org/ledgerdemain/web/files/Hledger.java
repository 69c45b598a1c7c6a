package org.ledgerdemain.web.files;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ledgerdemain.web.support.Exit;
import org.ledgerdemain.web.support.Programs;

/** The real hledger, run on one journal. */
record Hledger(Path journal, String locale) {
    /** The journal must pass every check that hledger has for a file, its balance assertions among them. */
    static Hledger checking(String text, Path folder) throws IOException {
        return checking(text, folder, "C");
    }

    static Hledger checking(String text, Path folder, String locale) throws IOException {
        var hledger = new Hledger(Files.writeString(Files.createTempFile(folder, "books", ".journal"), text), locale);
        hledger.run("check", "--strict", "ordereddates");
        return hledger;
    }

    /** Of each account that the query matches and that is not empty. */
    Map<String, Long> balances(String query) {
        return run("balance", query, "--flat", "--no-total", "-O", "csv")
                .lines()
                .skip(1)
                .map(line -> line.split("\"", -1))
                .collect(toMap(cells -> cells[1], cells -> Long.valueOf(cells[3].replaceAll("[. ].*", ""))));
    }

    private String run(String... arguments) {
        List<String> command = Stream.concat(
                        Stream.of(Programs.require("hledger").toString(), "-f", journal.toString()),
                        Stream.of(arguments))
                .toList();
        Exit exit = Programs.run(Map.of("LC_ALL", locale), command);
        assertThat(exit.code()).as(exit.err()).isZero();
        return exit.out();
    }
}
