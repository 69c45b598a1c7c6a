package org.ledgerdemain.web.subscribers;

import io.micronaut.context.ApplicationContext;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.ledgerdemain.application.store.CannotOpen;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The jars in the plugins folder. They share one class loader, so a plugin's own libraries can lie beside it. */
public final class Plugins {
    private static final Logger LOG = LoggerFactory.getLogger(Plugins.class);

    /** {@link ServiceLoader} does not promise to get past a fault. */
    private static final int MOST_FAULTS = 100;

    private final ClassLoader loader;

    /** A folder that is not there holds no plugin. */
    public Plugins(Path folder) {
        URL[] jars = jarsIn(folder).stream().flatMap(jar -> urlOf(jar).stream()).toArray(URL[]::new);
        ClassLoader own = Plugins.class.getClassLoader();
        this.loader = jars.length == 0 ? own : new URLClassLoader("plugins", jars, own);
    }

    /** For Micronaut to find beans with. */
    public ClassLoader loader() {
        return loader;
    }

    /** The beans, then the services that are not also beans. One that cannot be made is left out, and the log says why. */
    public <T> List<T> all(Class<T> kind, ApplicationContext beans) {
        var found = new ArrayList<T>();
        beans.getBeanDefinitions(kind).forEach(bean -> attempt(() -> found.add(beans.getBean(bean))));
        for (ServiceLoader.Provider<T> service : services(kind)) {
            if (found.stream().noneMatch(service.type()::isInstance)) {
                attempt(() -> found.add(service.get()));
            }
        }
        return found;
    }

    /** Each makes a new instance whenever it is asked. */
    public <T> List<ServiceLoader.Provider<T>> services(Class<T> kind) {
        var found = new ArrayList<ServiceLoader.Provider<T>>();
        Iterator<ServiceLoader.Provider<T>> services =
                ServiceLoader.load(kind, loader).stream().iterator();
        for (int faults = 0; faults < MOST_FAULTS; faults++) {
            if (attempt(() -> services.forEachRemaining(found::add))) {
                break;
            }
        }
        return found;
    }

    private static boolean attempt(Runnable loading) {
        try {
            loading.run();
            return true;
        } catch (ServiceConfigurationError | LinkageError | RuntimeException fault) {
            LOG.error("A plugin cannot be loaded, and is left out", fault);
            return false;
        }
    }

    private static List<Path> jarsIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new CannotOpen("The plugins folder " + folder
                    + " cannot be read. Mend its permissions, or choose another with --plugins.");
        }
    }

    /** A class loader would pass over a damaged jar in silence. */
    private static Optional<URL> urlOf(Path jar) {
        try {
            new JarFile(jar.toFile()).close();
            return Optional.of(jar.toUri().toURL());
        } catch (IOException e) {
            LOG.error("{} is no jar that can be read, and is left out", jar);
            return Optional.empty();
        }
    }
}
