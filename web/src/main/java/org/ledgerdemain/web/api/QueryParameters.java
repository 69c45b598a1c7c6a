package org.ledgerdemain.web.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The query parameters that a route reads by itself, for the OpenAPI document and for {@link UnknownParameterFilter}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface QueryParameters {
    String[] value();

    /** Whether it reads others too, and judges their names by itself. */
    boolean others() default false;
}
