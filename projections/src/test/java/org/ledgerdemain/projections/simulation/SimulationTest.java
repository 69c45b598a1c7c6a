package org.ledgerdemain.projections.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.domain.vancian.VancianMagic;
import org.ledgerdemain.projections.simulation.Totals.Count;

/**
 * {@code -Dcommands=N} makes it a long run, and {@code -Dseed=N} names the first campaign, or alone the only one. The magic systems take turns,
 * unless {@code -Dsystem=ID} names one.
 */
@Tag("slow")
class SimulationTest {
    private static final int LONG_CAMPAIGN = 5_000;
    private static final int SHORT_CAMPAIGN = 400;
    private static final int SHORT_CAMPAIGNS = 6;
    private static final List<String> SYSTEMS =
            List.of(VancianMagic.ID, GoblinsAndGreatswords.ID, StudyScrollsSystem.ID);

    private final Totals totals = new Totals();
    private final List<String> failures = new ArrayList<>();

    @Test
    void theBooksAgreeWithAnIndependentAuditWhateverGoesWrong() {
        boolean ordinary = System.getProperty("seed") == null && System.getProperty("commands") == null;
        int length = ordinary ? SHORT_CAMPAIGN : LONG_CAMPAIGN;
        int commands = ordinary ? SHORT_CAMPAIGNS * SHORT_CAMPAIGN : Integer.getInteger("commands", LONG_CAMPAIGN);
        long seed = Long.getLong("seed", 1);

        for (int left = commands; left > 0; left -= length) {
            play(seed++, Math.min(left, length));
        }

        System.out.println("Simulation: " + totals);
        assertThat(failures).isEmpty();
        if (ordinary) {
            assertThat(Count.values())
                    .allSatisfy(count ->
                            assertThat(totals.of(count)).as(count.name()).isPositive());
        }
    }

    /** A failure is printed at once, and does not cost a long run its other campaigns. */
    private void play(long seed, int commands) {
        String system = System.getProperty("system", SYSTEMS.get(Math.floorMod(seed, SYSTEMS.size())));
        try (var simulation = new Simulation(seed, system, totals)) {
            simulation.play(commands);
        } catch (RuntimeException | AssertionError failure) {
            String report = "Seed %d failed. Play it again with -Dseed=%d -Dsystem=%s -Dcommands=%d%n%s"
                    .formatted(seed, seed, system, commands, failure);
            failures.add(report);
            new AssertionError(report, failure).printStackTrace(System.out);
        }
    }
}
