package org.ledgerdemain.domain;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The name under which a command or event is stored and sent. Its class may be renamed or moved; this may not. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Named {

    String value();

    /** Goes up, together with an upcaster, when what was stored no longer reads as it is. */
    int revision() default 1;
}
