package org.ledgerdemain.web.errors;

import io.micronaut.context.annotation.Replaces;
import io.micronaut.core.convert.exceptions.ConversionErrorException;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.server.exceptions.ConversionErrorHandler;
import io.micronaut.http.server.exceptions.ExceptionHandler;
import jakarta.inject.Singleton;
import org.ledgerdemain.domain.InvalidField;

/** Names the part of an address that Micronaut could not convert. Routes ask it to convert only numbers. */
@Singleton
@Replaces(ConversionErrorHandler.class)
record PathValueHandler(ProblemHandler replies) implements ExceptionHandler<ConversionErrorException, HttpResponse<?>> {
    @Override
    public HttpResponse<?> handle(HttpRequest request, ConversionErrorException failure) {
        return replies.handle(
                request,
                new InvalidField(
                        failure.getArgument().getName(), "in the address must be a whole number of up to nine digits"));
    }
}
