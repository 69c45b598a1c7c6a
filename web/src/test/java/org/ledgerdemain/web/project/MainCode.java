package org.ledgerdemain.web.project;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

/** The classes of all four modules and the templates, without tests and without what Micronaut generates. */
public final class MainCode {
    public static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/")
                    && !location.contains("-tests.jar")
                    && !location.contains("$Definition"))
            .importPackages("org.ledgerdemain", "gg.jte.generated");

    private MainCode() {}
}
