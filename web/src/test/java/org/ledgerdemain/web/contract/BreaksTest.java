package org.ledgerdemain.web.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ledgerdemain.web.support.Folders;
import org.ledgerdemain.web.support.Reply;

/** Each change is made to a copy of the committed document. */
class BreaksTest {
    private static final JsonNode PROMISED = Reply.parse(Folders.read(ContractTest.FOLDER.resolve("openapi.json")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    /paths | /health | | is gone
    /paths/~1health/get/responses | 200 | | is gone
    /paths/~1health/get | parameters | [{name: 'why', in: 'query', required: true}] | now requires why
    /paths/~1health/get | requestBody | {required: true} | now needs a body
    /components/parameters/after | required | true | is now required
    /components/parameters/limit/schema | maximum | 10 | was 1000
    /components/parameters/history/schema | enum | ['corrected'] | recorded is gone
    /components/parameters/q/schema | maxLength | 5 | has a new maxLength
    /components/schemas/SpendMoney | required | ['type', 'caster', 'amount', 'note'] | now requires "note"
    /components/schemas/Sheet/properties/level | type | 'string' | was "integer"
    /components/schemas/Sheet | required | ['id'] | level is gone
    /components/schemas/EntryView/properties | summary | | is gone
    /components/schemas/Event | anyOf | [] | MoneySpent is gone
    """)
    void aChangeThatAClientWouldStumbleOverIsNamed(String where, String key, String value, String named) {
        assertThat(Breaks.between(PROMISED, changed(where, key, value))).anyMatch(found -> found.contains(named));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    /paths | /weather | {get: {}}
    /paths/~1health/get | summary | 'In other words'
    /paths/~1health/get | parameters | [{name: 'why', in: 'query'}]
    /components/parameters/limit/schema | maximum | 5000
    /components/parameters/history/schema | enum | ['dreamt', 'recorded', 'corrected']
    /components/schemas/SpendMoney/properties | pattern | {type: 'string'}
    """)
    void anAdditionOrARewordingIsNoBreak(String where, String key, String value) {
        assertThat(Breaks.between(PROMISED, changed(where, key, value))).isEmpty();
    }

    private static JsonNode changed(String where, String key, String value) {
        JsonNode copy = PROMISED.deepCopy();
        var parent = (ObjectNode) copy.requiredAt(where);
        if (value == null) {
            parent.remove(key);
        } else {
            parent.set(key, Reply.parse(value));
        }
        return copy;
    }
}
