package org.ledgerdemain.projections.systems;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Lists;

/** The extensions that are installed. */
public final class SystemExtensions {
    private static final List<SystemExtension> ALL =
            ServiceLoader.load(SystemExtension.class, SystemExtension.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    private SystemExtensions() {}

    /** Of every magic system. */
    public static <T extends SystemExtension> Stream<T> all(Class<T> kind) {
        return Lists.only(kind, ALL);
    }

    public static <T extends SystemExtension> Optional<T> find(Class<T> kind, String system) {
        return all(kind).filter(extension -> extension.system().equals(system)).findFirst();
    }
}
