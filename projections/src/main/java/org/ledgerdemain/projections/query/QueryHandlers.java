package org.ledgerdemain.projections.query;

import java.util.ServiceLoader;

/** A class with {@code @QueryHandler} methods, each of which takes its {@link Query} and a {@link QueryContext}. {@link ServiceLoader} finds it. */
public interface QueryHandlers {}
