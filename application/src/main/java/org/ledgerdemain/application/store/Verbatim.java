package org.ledgerdemain.application.store;

import com.fasterxml.jackson.databind.JsonNode;

/** An event that is stored exactly as another ledger first stored it. */
record Verbatim(String type, int revision, JsonNode fields) {}
