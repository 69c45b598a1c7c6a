package org.ledgerdemain.web.mangled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Reply;

/** Runs a property many times. {@code -DmangleTimes} multiplies the tries, and {@code -DmangleSeed} picks others. */
final class Trials {
    private static final long SEED = Long.getLong("mangleSeed", 1);
    private static final int TIMES = Integer.getInteger("mangleTimes", 1);
    private static final int FAULTS_SHOWN = 10;
    private static final int QUOTED_LENGTH = 1_500;

    private Trials() {}

    /** A try says whether its input was taken. Some must be refused and some not, or the tries would prove little. */
    static void run(int tries, Predicate<Mangler> isTaken) {
        var mangler = new Mangler(new Random(SEED));
        var faults = new ArrayList<String>();
        int taken = 0;
        for (int i = 0; i < tries * TIMES && faults.size() < FAULTS_SHOWN; i++) {
            try {
                taken += isTaken.test(mangler) ? 1 : 0;
            } catch (RuntimeException | AssertionError fault) {
                faults.add("try " + i + ": " + fault + " at "
                        + List.of(fault.getStackTrace()).stream().limit(3).toList());
            }
        }
        assertThat(faults)
                .as("faults with -DmangleSeed=%d -DmangleTimes=%d", SEED, TIMES)
                .isEmpty();
        assertThat(taken)
                .as("tries that were taken, with -DmangleSeed=%d", SEED)
                .isStrictlyBetween(0, tries * TIMES);
    }

    /** Whether it was taken. A reply must come within the client's patience, and be no fault of the service. */
    static boolean send(Client client, String method, String path, byte[] body) {
        Reply reply = client.send(method, path, BodyPublishers.ofByteArray(body));
        assertThat(reply.status())
                .as(() -> method + " " + quoted(path) + " "
                        + quoted(client.headers().toString()) + " " + quoted(new String(body, UTF_8)))
                .isLessThan(500);
        return reply.status() < 400;
    }

    static boolean get(Client client, String path) {
        return send(client, "GET", path, new byte[0]);
    }

    static String sample(String name) {
        return Folders.read(Path.of("src/test/resources/samples", name));
    }

    private static String quoted(String text) {
        return text.substring(0, Math.min(text.length(), QUOTED_LENGTH));
    }
}
