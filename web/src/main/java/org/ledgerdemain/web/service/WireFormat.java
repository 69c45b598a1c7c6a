package org.ledgerdemain.web.service;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Primary;
import io.micronaut.context.annotation.Replaces;
import jakarta.inject.Singleton;
import org.ledgerdemain.application.json.Json;

/** Has Micronaut write replies as the ledger spells them. */
@Factory
final class WireFormat {
    @Singleton
    @Primary
    @Replaces(ObjectMapper.class)
    ObjectMapper mapper(Json json) {
        return json.wire();
    }
}
