package org.ledgerdemain.projections;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.ledgerdemain.domain.RefusedException;
import org.ledgerdemain.projections.casters.KnownSpells;
import org.ledgerdemain.projections.casters.KnownSpells.ListKnownSpells;
import org.ledgerdemain.projections.casters.Sheet;
import org.ledgerdemain.projections.casters.Sheets.GetSheet;
import org.ledgerdemain.projections.money.Debts;
import org.ledgerdemain.projections.money.Debts.ListDebts;
import org.ledgerdemain.projections.query.Paging;

/** Plays each file in {@code scenarios}. The README there says how they are written. */
class ScenariosTest {
    @TestFactory
    Stream<DynamicTest> scenarios() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/scenarios"))) {
            return files.filter(file -> file.toString().endsWith(".txt")).sorted().toList().stream()
                    .map(file ->
                            DynamicTest.dynamicTest(file.getFileName().toString(), file.toUri(), () -> play(file)));
        }
    }

    private static void play(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        Played played = null;
        String reply = "";
        for (int n = 0; n < lines.size(); n++) {
            String line = lines.get(n);
            String where = file.getFileName() + ", line " + (n + 1);
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            if (line.startsWith("  ")) {
                assertThat(reply).as(where).startsWith(line.strip());
                reply = reply.substring(line.strip().length()).strip();
                continue;
            }
            assertThat(reply).as("what is left of the reply before %s", where).isEmpty();
            if (line.startsWith("rulebook ")) {
                played = Service.SHARED.start(line.substring("rulebook ".length()));
            } else if (line.startsWith("= ")) {
                String[] casterAndFacts = line.substring(2).split(": ", 2);
                assertThat(facts(played, casterAndFacts[0])).as(where).contains(casterAndFacts[1].split("; ", -1));
            } else {
                reply = replyTo(played, line);
            }
        }
        assertThat(reply).as("what is left of the last reply").isEmpty();
    }

    private static String replyTo(Played played, String command) {
        try {
            return played.send(command).summary();
        } catch (RefusedException refused) {
            return "REFUSED (" + refused.refusal().type().rule() + ") "
                    + refused.refusal().detail();
        }
    }

    private static List<String> facts(Played played, String caster) {
        Sheet sheet = played.ask(new GetSheet(caster));
        Debts.DebtTotals debts =
                played.ask(new ListDebts(caster, Paging.WIDEST)).totals();
        List<KnownSpells.KnownSpell> spells =
                played.ask(new ListKnownSpells(caster, Paging.WIDEST)).page().items();
        return List.of(
                "purse " + sheet.purse().value(),
                "owes " + debts.owes(),
                "is owed " + debts.owed(),
                "slots "
                        + orNothing(sheet.slots().stream()
                                .map(slots -> slots.left() + "/" + slots.total())
                                .collect(joining(" "))),
                "holds " + (sheet.held() == null ? "nothing" : sheet.held().value()),
                "knows " + spells.size(),
                "can cast "
                        + orNothing(spells.stream()
                                .filter(KnownSpells.KnownSpell::castable)
                                .map(KnownSpells.KnownSpell::name)
                                .collect(joining(", "))));
    }

    private static String orNothing(String list) {
        return list.isEmpty() ? "nothing" : list;
    }
}
