package org.ledgerdemain.web.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged program as a process of its own. Only a test named {@code *IT} runs after the jar is built. */
public final class RunningJar implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("Ledgerdemain is at (\\S+)\\R");

    private static Path loadedClasses;

    private final Map<String, String> environment;
    private final List<String> command;
    private Child child;
    private String base;

    private RunningJar(Map<String, String> environment, List<String> command) {
        this.environment = environment;
        this.command = command;
        launch();
    }

    /** Serves that folder on a free port, with {@link TestService#OWNER_KEY} as the owner's key. */
    public static RunningJar serve(Path data, String... flags) {
        Stream<String> arguments =
                Stream.concat(Stream.of("serve", "--port", "0", "--data", data.toString()), Stream.of(flags));
        return start(Map.of("LEDGERDEMAIN_OWNER_KEY", TestService.OWNER_KEY), arguments.toArray(String[]::new));
    }

    /** Returns once the program has printed its address. Arguments that lead with {@code -D} or {@code -X} go to the JVM. */
    public static RunningJar start(Map<String, String> environment, String... arguments) {
        return new RunningJar(environment, command(arguments));
    }

    /** The same for a whole command, such as a start script with its arguments. */
    public static RunningJar startBy(Map<String, String> environment, List<String> command) {
        return new RunningJar(environment, command);
    }

    /** Runs a command of the program to its end. */
    public static Exit run(String... arguments) {
        return Programs.run(Map.of(), command(arguments));
    }

    /** Runs a command that must end before it has printed its address. */
    public static Exit failedStart(List<String> command) {
        try (var child = Child.start(Map.of(), command)) {
            child.await(
                    () -> !child.process().isAlive()
                            || ADDRESS.matcher(child.out()).find(),
                    "its end");
            assertThat(child.out()).doesNotContainPattern(ADDRESS);
            return child.awaitExit();
        }
    }

    /** The JVM's flags are those that start it soonest. */
    public static List<String> command(String... arguments) {
        return commandWith("-XX:SharedArchiveFile=" + loadedClasses(), arguments);
    }

    /** The classes that one start has loaded, which halve the time of each later start. */
    private static synchronized Path loadedClasses() {
        if (loadedClasses == null) {
            Path folder = Folders.temporary();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> Folders.delete(folder)));
            Path archive = folder.resolve("classes.jsa");
            List<String> demo = commandWith("-XX:ArchiveClassesAtExit=" + archive, "demo", "--port", "0");
            try (var first = new RunningJar(Map.of(), demo)) {
                first.stop();
            }
            loadedClasses = archive;
        }
        return loadedClasses;
    }

    private static List<String> commandWith(String jvmFlag, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                jvmFlag));
        Stream.of(arguments).filter(argument -> argument.matches("-[DX].*")).forEach(command::add);
        command.addAll(List.of(
                "-jar", Folders.PROJECT.resolve("web/target/ledgerdemain.jar").toString()));
        Stream.of(arguments).filter(argument -> !argument.matches("-[DX].*")).forEach(command::add);
        return command;
    }

    public String base() {
        return base;
    }

    public long pid() {
        return child.process().pid();
    }

    public Client owner() {
        return Client.of(base).withKey(TestService.OWNER_KEY);
    }

    /** The first group of the regular expression, once the program has printed it. */
    public String awaitOutput(String regex) {
        return child.awaitOutput(Pattern.compile(regex));
    }

    public Exit awaitExit() {
        return child.awaitExit();
    }

    /** As {@code kill -9}. */
    public Exit kill() {
        child.process().destroyForcibly();
        return child.awaitExit();
    }

    /** With SIGTERM, which the program takes as it does Ctrl-C. */
    public Exit stop() {
        child.process().destroy();
        return child.awaitExit();
    }

    public void killWhileStopping(Duration afterTheSignal) throws InterruptedException {
        child.process().destroy();
        Thread.sleep(afterTheSignal.toMillis());
        kill();
    }

    /** Kills it if it still runs, and starts the same command again. The port may change, so ask for a new client. */
    public void restart() {
        child.close();
        launch();
    }

    @Override
    public void close() {
        child.close();
    }

    private void launch() {
        child = Child.start(environment, command);
        try {
            base = child.awaitOutput(ADDRESS);
        } catch (AssertionError failure) {
            child.process().destroyForcibly();
            throw failure;
        }
    }
}
