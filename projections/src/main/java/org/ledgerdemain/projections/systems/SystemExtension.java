package org.ledgerdemain.projections.systems;

import java.util.ServiceLoader;

/**
 * One part of what a magic system adds to the views, such as its sentences or its card. Each package that can be added to has an
 * interface that extends this one, and all its methods have defaults. {@link ServiceLoader} finds the classes that implement them.
 */
public interface SystemExtension {
    /** The id of the magic system. */
    String system();
}
